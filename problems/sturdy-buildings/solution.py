"""Mark four corners for each skill, then spread all the marks at once with running sums.

Insight: running sums along the rows and then down the columns carry a mark to every cell below and
right of it. A rectangle is one such quadrant, less the one to its right and the one beneath it,
plus the one where those two overlap. Sums add up, so all the skills can share one table.
Cost: four marks a skill and three passes over the board: O(skills + rows · columns).
"""

from __future__ import annotations

from itertools import accumulate

ATTACK = 1


def solution(board: list[list[int]], skill: list[list[int]]) -> int:
    changes = mark_corners(len(board), len(board[0]), skill)
    spread(changes)
    return sum(
        strength + change > 0
        for strengths, row_changes in zip(board, changes)
        for strength, change in zip(strengths, row_changes)
    )


def mark_corners(rows: int, columns: int, skills: list[list[int]]) -> list[list[int]]:
    # A spare row and column take the marks of skills that touch the far edges.
    marks = [[0] * (columns + 1) for _ in range(rows + 1)]
    for kind, top, left, bottom, right, degree in skills:
        change = -degree if kind == ATTACK else degree
        # The rectangle includes its last row and column, so the change ends one past them.
        below, beyond = bottom + 1, right + 1
        marks[top][left] += change
        marks[top][beyond] -= change
        marks[below][left] -= change
        # Both of those marks reach here, so the change has been taken back once too often.
        marks[below][beyond] += change
    return marks


def spread(table: list[list[int]]) -> None:
    """Take running sums along the rows, and then down the columns."""
    for row in range(len(table)):
        table[row] = list(accumulate(table[row]))
    for row in range(1, len(table)):
        table[row] = [above + here for above, here in zip(table[row - 1], table[row])]
