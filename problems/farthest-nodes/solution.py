"""Spread out from node 1 one layer at a time, and count the last layer.

Insight: the nodes at distance d + 1 are the unseen neighbours of those at distance d. So a
breadth-first search needs no distances at all: its last layer holds the farthest nodes.
Cost: n + the number of edges, since each node's list of neighbours is read once.
"""

from __future__ import annotations


def solution(n: int, edge: list[list[int]]) -> int:
    # Lists of neighbours, since a matrix would have 400 million entries.
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in edge:
        neighbours[a].append(b)
        neighbours[b].append(a)

    seen = {1}
    layer = [1]
    while True:
        next_layer = []
        for node in layer:
            for neighbour in neighbours[node]:
                # Marked at once, or another node of this layer would add it again.
                if neighbour not in seen:
                    seen.add(neighbour)
                    next_layer.append(neighbour)
        if not next_layer:
            return len(layer)
        layer = next_layer
