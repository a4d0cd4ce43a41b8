"""Search the sets of nodes that can be taken, not the walks that take them.

Insight: walking back over taken nodes is free, so neither your place nor the order so far matters.
The set alone gives the sheep, the wolves and the nodes that may come next.
Cost: each set is visited once and tries every edge. There are at most 2ⁿ⁻¹ sets.
"""

from __future__ import annotations


def solution(info: list[int], edges: list[list[int]]) -> int:
    seen: set[int] = set()

    def gather(taken: int, sheep: int, wolves: int) -> int:
        """The most sheep from here on. Bit i of `taken` stands for node i."""
        # A set that was reached in another order has had its sheep counted there.
        if wolves >= sheep or taken in seen:
            return 0
        seen.add(taken)
        most = sheep
        for parent, child in edges:
            if taken & (1 << parent) and not taken & (1 << child):
                wolf = info[child]
                most = max(most, gather(taken | (1 << child), sheep + 1 - wolf, wolves + wolf))
        return most

    return gather(taken=1, sheep=1, wolves=0)
