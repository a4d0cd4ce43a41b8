"""Count the routes to every cell, row by row.

Insight: a route enters a cell either from above or from the left, never both, so the cell's count
is the sum of those two. A remainder of a sum depends only on the remainders of its parts, so every
count can be reduced at once and none grows large.
Cost: m·n cells, each with one addition.
"""

from __future__ import annotations

MODULUS = 1_000_000_007
HOME = (1, 1)


def solution(m: int, n: int, puddles: list[list[int]]) -> int:
    wet = {(x, y) for x, y in puddles}
    # The table is indexed [y][x], although a puddle is written [x, y].
    # Row 0 and column 0 stay at 0, so the edges of the town need no rule of their own.
    routes = [[0] * (m + 1) for _ in range(n + 1)]
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if (x, y) == HOME:
                routes[y][x] = 1
            elif (x, y) not in wet:
                routes[y][x] = (routes[y - 1][x] + routes[y][x - 1]) % MODULUS
    return routes[n][m]
