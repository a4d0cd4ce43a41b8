"""Run the robot in a loop, one move at a time.

Insight: there are three kinds of cell, since clean floor stops a step forward but not a step back.
And the turns on the spot fold into one question: of left, behind, right and ahead, in that order,
which is the first to be dirty?
Cost: each cell is cleaned once, and between two of them the robot backs along one straight line at
most, so there are fewer than rows·columns·max(rows, columns) moves.
"""

from __future__ import annotations

DIRTY, WALL, CLEAN = 0, 1, 2

NORTH, EAST, SOUTH, WEST = range(4)
STEPS = {NORTH: (-1, 0), EAST: (0, 1), SOUTH: (1, 0), WEST: (0, -1)}
LEFT_OF = {NORTH: WEST, WEST: SOUTH, SOUTH: EAST, EAST: NORTH}


def main() -> None:
    rows, _columns = map(int, input().split())
    row, column, heading = map(int, input().split())
    room = [list(map(int, input().split())) for _ in range(rows)]
    print(count_cleaned(room, row, column, heading))


def count_cleaned(room: list[list[int]], row: int, column: int, heading: int) -> int:
    cleaned = 0
    # Only backing up can end in a wall, and that is when the robot halts.
    while room[row][column] != WALL:
        if room[row][column] == DIRTY:
            room[row][column] = CLEAN
            cleaned += 1
        way = way_to_dirt(room, row, column, heading)
        if way is None:
            down, right = STEPS[heading]
            row, column = row - down, column - right
        else:
            heading = way
            down, right = STEPS[heading]
            row, column = row + down, column + right
    return cleaned


def way_to_dirt(room: list[list[int]], row: int, column: int, heading: int) -> int | None:
    for _ in range(4):
        # The turn comes before the look, so straight ahead is tried last.
        heading = LEFT_OF[heading]
        down, right = STEPS[heading]
        # Walls enclose the room, so this is never off the grid.
        if room[row + down][column + right] == DIRTY:
            return heading
    return None


if __name__ == "__main__":
    main()
