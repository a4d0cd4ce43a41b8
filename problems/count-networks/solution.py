"""Start a search at every computer that no earlier search has reached, and count the starts.

Insight: a search that follows every link marks one whole network and nothing else. So a computer
that is still unmarked when its turn comes is the first of a new network.
Cost: each computer's row is read once, so n² steps.
"""

from __future__ import annotations


def solution(n: int, computers: list[list[int]]) -> int:
    seen = [False] * n

    # At most 200 calls are open at once, which is well within Python's limit of 1,000.
    def mark_network(computer: int) -> None:
        seen[computer] = True
        # The whole row, because the only way to a computer may be from one with a higher number.
        for other in range(n):
            if computers[computer][other] == 1 and not seen[other]:
                mark_network(other)

    networks = 0
    for first in range(n):
        if not seen[first]:
            networks += 1
            mark_network(first)
    return networks
