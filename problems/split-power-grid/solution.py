"""Hang the tree from tower 1, and count the towers below each wire.

Insight: cutting the wire above a tower parts that tower's subtree from all the rest. So one search
that returns the size of each subtree has tried every cut.
Cost: each tower and each wire is visited a fixed number of times.
"""

from __future__ import annotations


def solution(n: int, wires: list[list[int]]) -> int:
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for v1, v2 in wires:
        # The lower number is not always the one nearer to tower 1.
        neighbours[v1].append(v2)
        neighbours[v2].append(v1)
    differences: list[int] = []

    def subtree_size(tower: int, parent: int | None) -> int:
        size = 1
        for child in neighbours[tower]:
            # A tree has no loops, so the only way back to a counted tower is through the parent.
            if child != parent:
                below = subtree_size(child, tower)
                differences.append(abs(n - 2 * below))
                size += below
        return size

    subtree_size(1, None)
    return min(differences)
