"""The reference's method for light-cycle in plain Python. The peer runs it as a script."""

from __future__ import annotations

import sys
from itertools import product

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def ahead(y: int, x: int, way: int, rows: int, columns: int) -> tuple[int, int]:
    down, right = STEPS[way]
    return (y + down) % rows, (x + right) % columns


def turn(way: int, letter: str) -> int:
    if letter == "S":
        return way
    return (way + (1 if letter == "R" else -1)) % 4


def solution(grid: list[str]) -> list[int]:
    rows, columns = len(grid), len(grid[0])
    seen = [[[False] * 4 for _ in row] for row in grid]
    lengths = []
    for y, x, way in product(range(rows), range(columns), range(4)):
        length = 0
        while not seen[y][x][way]:
            seen[y][x][way] = True
            y, x = ahead(y, x, way, rows, columns)
            way = turn(way, grid[y][x])
            length += 1
        if length:
            lengths.append(length)
    return sorted(lengths)


if __name__ == "__main__":
    print(*solution(sys.stdin.read().split()), sep="\n")
