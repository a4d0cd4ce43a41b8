"""Go through the bridges from cheap to dear, and buy each that joins two groups (Kruskal).

Insight: some bridge must lead out of every group of islands, and the cheapest one can replace any
other that does. A bridge within a group only closes a cycle.
Cost: O(m log m) for m offers, to sort them and to find their roots.
"""

from __future__ import annotations


def solution(n: int, costs: list[list[int]]) -> int:
    # Each group is a tree, and is known by its root: the island that is its own parent.
    parents = list(range(n))
    total = 0
    for a, b, price in sorted(costs, key=lambda offer: offer[2]):
        root_a, root_b = root(parents, a), root(parents, b)
        if root_a != root_b:
            # Moving the root takes its whole group along.
            parents[root_b] = root_a
            total += price
    return total


def root(parents: list[int], island: int) -> int:
    while parents[island] != island:
        # Skipping a generation keeps later searches short.
        parents[island] = parents[parents[island]]
        island = parents[island]
    return island
