"""Keep each column as a list from the bottom up, and find all of a round's squares before removing.

Insight: when blocks leave a list, those above them move down, so falling needs no code and an empty
cell needs no marker. A set of places counts a block in two squares once.
Cost: at most m·n/4 + 1 rounds, since all but the last remove four blocks or more. Each takes a few
steps for each of the m·n cells.
"""

from __future__ import annotations


def solution(m: int, n: int, board: list[str]) -> int:
    columns = [[row[x] for row in reversed(board)] for x in range(n)]
    removed = 0
    while places := matched(columns):
        removed += len(places)
        for x, column in enumerate(columns):
            columns[x] = [block for y, block in enumerate(column) if (x, y) not in places]
    return removed


def matched(columns: list[list[str]]) -> set[tuple[int, int]]:
    """The column and the height of every block that is in a square."""
    places = set()
    for x, (left, right) in enumerate(zip(columns, columns[1:])):
        # Stopping at the top of the shorter column keeps empty cells out.
        for y in range(min(len(left), len(right)) - 1):
            if left[y] == left[y + 1] == right[y] == right[y + 1]:
                places |= {(x, y), (x, y + 1), (x + 1, y), (x + 1, y + 1)}
    return places
