"""Follow every beam until it returns to where it started.

Insight: a beam is a cell *and* a heading. Each has exactly one beam before it and one after it,
so the first beam that a walk meets twice is its own start, and no two loops share a beam.
Cost: each of the 4·rows·columns beams is visited once, then the lengths are sorted.
"""

from __future__ import annotations

from itertools import product

# Up, right, down, left. The order is clockwise, so that a right turn is the next heading in the
# list and a left turn is the one before, whichever way the beam faces.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
TURNS = {"S": 0, "R": 1, "L": -1}


def solution(grid: list[str]) -> list[int]:
    """The length of every loop, shortest first."""
    rows, columns = len(grid), len(grid[0])
    # One flag for each heading of each cell: a loop may cross a cell up to four times.
    seen = [[[False] * 4 for _ in range(columns)] for _ in range(rows)]
    lengths = []
    for start in product(range(rows), range(columns), range(4)):
        row, column, heading = start
        length = 0
        # A loop and not recursion: one walk can be a million beams long.
        while not seen[row][column][heading]:
            seen[row][column][heading] = True
            length += 1
            down, right = STEPS[heading]
            # In Python -1 % 4 is 3, so % also wraps at the top, at the left and in a left turn.
            row, column = (row + down) % rows, (column + right) % columns
            heading = (heading + TURNS[grid[row][column]]) % 4
        if length > 0:
            lengths.append(length)
    return lengths
