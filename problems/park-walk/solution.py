"""Rehearse each route on a copy of the position, and keep the copy only if it arrives.

Insight: a route happens whole or not at all, so nothing may change until its last cell has passed.
With a direction held as data, one loop serves all four.
Cost: one pass over the park to find the start, then at most 9 steps a route.
"""

from __future__ import annotations

START, OBSTACLE = "S", "X"
STEPS = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}


def solution(park: list[str], routes: list[str]) -> list[int]:
    """The dog's last row and column."""
    dog = next((row, letters.index(START)) for row, letters in enumerate(park) if START in letters)
    for route in routes:
        dog = after_route(park, dog, route)
    return list(dog)


def after_route(park: list[str], dog: tuple[int, int], route: str) -> tuple[int, int]:
    """The end of the route, or the dog's old position if any step fails."""
    direction, distance = route.split()
    down, right = STEPS[direction]
    row, column = dog
    for _ in range(int(distance)):
        row, column = row + down, column + right
        if not is_walkable(park, row, column):
            return dog
    return row, column


def is_walkable(park: list[str], row: int, column: int) -> bool:
    # All four edges need a check: park[-1] is no error, but the last row.
    is_inside = 0 <= row < len(park) and 0 <= column < len(park[0])
    return is_inside and park[row][column] != OBSTACLE
