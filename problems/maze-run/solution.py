"""Flood the maze from the start, nearest cells first.

Insight: a queue hands cells back in the order in which they were found, so every cell at one
distance leaves it before any cell further away. The first walk to reach a cell is therefore a
shortest one, and no cell needs a second visit.
Cost: each of the n·m cells is queued at most once.
"""

from __future__ import annotations

from collections import deque
from typing import Iterator

FLOOR = 1
NO_WALK = -1
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def solution(maps: list[list[int]]) -> int:
    """The number of cells on a shortest walk between the corners."""
    start, goal = (0, 0), (len(maps) - 1, len(maps[0]) - 1)
    seen = {start}
    # A length counts cells and not steps, so the start is already 1.
    queue = deque([(start, 1)])
    while queue:
        cell, length = queue.popleft()
        if cell == goal:
            return length
        for neighbour in floor_beside(maps, cell):
            if neighbour not in seen:
                # Marked as it joins the queue. Marked only on leaving, a cell would join once for
                # each shortest walk to it, and open ground has exponentially many.
                seen.add(neighbour)
                queue.append((neighbour, length + 1))
    return NO_WALK


def floor_beside(maps: list[list[int]], cell: tuple[int, int]) -> Iterator[tuple[int, int]]:
    """The floor cells that are one step away."""
    rows, columns = len(maps), len(maps[0])
    for down, right in STEPS:
        row, column = cell[0] + down, cell[1] + right
        if 0 <= row < rows and 0 <= column < columns and maps[row][column] == FLOOR:
            yield row, column
