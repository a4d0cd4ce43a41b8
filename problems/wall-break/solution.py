"""Breadth-first search over two copies of the maze: before the break, and after it.

Insight: all that matters about a walk is where it ends and whether it has broken its wall. Those
two are kept apart, because a walker who comes later with the hammer still in hand may pass a wall
that stops the earlier one. Which wall was broken does not matter, since a shortest walk never
returns to it.
Cost: each of the 2·N·M states is queued at most once.
"""

from __future__ import annotations

from collections import deque

WALL = "1"
MOST_BREAKS = 1
NO_WALK = -1

UP, RIGHT, DOWN, LEFT = (-1, 0), (0, 1), (1, 0), (0, -1)
STEPS = (UP, RIGHT, DOWN, LEFT)


def main() -> None:
    rows, _columns = map(int, input().split())
    grid = [input().strip() for _ in range(rows)]
    print(shortest_walk(grid))


def shortest_walk(grid: list[str]) -> int:
    rows, columns = len(grid), len(grid[0])
    goal = (rows - 1, columns - 1)
    # One copy of the maze for each number of breaks. Lists take far less memory than a set.
    seen = [[[False] * columns for _ in range(rows)] for _ in range(MOST_BREAKS + 1)]
    seen[0][0][0] = True
    walkers = deque([(0, 0, 0, 1)])
    while walkers:
        row, column, breaks, length = walkers.popleft()
        # Asked on leaving the queue, because the start may be the goal.
        if (row, column) == goal:
            return length
        for down, right in STEPS:
            next_row, next_column = row + down, column + right
            if not (0 <= next_row < rows and 0 <= next_column < columns):
                continue
            next_breaks = breaks + 1 if grid[next_row][next_column] == WALL else breaks
            if next_breaks <= MOST_BREAKS and not seen[next_breaks][next_row][next_column]:
                seen[next_breaks][next_row][next_column] = True
                walkers.append((next_row, next_column, next_breaks, length + 1))
    return NO_WALK


if __name__ == "__main__":
    main()
