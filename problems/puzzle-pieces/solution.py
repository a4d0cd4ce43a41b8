"""Give every shape one standard form, and count the pieces of each form.

Insight: a piece fits only holes of its own shape, so no choice can spoil a later one. Shifted into
the corner and sorted, the smallest of a shape's four turns is the same for all its copies, and so
it can be the key of a map.
Cost: each of the 2·N² cells is visited once, and each shape of at most 6 cells is turned 4 times.
"""

from __future__ import annotations

from collections import Counter
from itertools import product


def solution(game_board: list[list[int]], table: list[list[int]]) -> int:
    stock = Counter(form(piece) for piece in groups(table, 1))
    filled = 0
    for hole in groups(game_board, 0):
        shape = form(hole)
        if stock[shape] > 0:
            stock[shape] -= 1
            filled += len(hole)
    return filled


def groups(grid: list[list[int]], value: int) -> list[list[tuple[int, int]]]:
    """Each group of joined cells that hold `value`."""
    cells = list(product(range(len(grid)), repeat=2))
    unseen = {(row, column) for row, column in cells if grid[row][column] == value}
    found = []
    for top, left in cells:
        if (top, left) in unseen:
            unseen.remove((top, left))
            group = [(top, left)]
            # The list grows while it is read, so it is the search's queue too.
            for row, column in group:
                for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
                    cell = (row + down, column + right)
                    if cell in unseen:
                        unseen.remove(cell)
                        group.append(cell)
            found.append(group)
    return found


def form(cells: list[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    """The same for two groups exactly if one can be turned and moved onto the other."""
    turns = []
    for _ in range(4):
        # Without the minus sign this would be a mirror image.
        cells = [(column, -row) for row, column in cells]
        top = min(row for row, _ in cells)
        left = min(column for _, column in cells)
        # The order in which the search found the cells must not matter.
        turns.append(sorted((row - top, column - left) for row, column in cells))
    return tuple(min(turns))
