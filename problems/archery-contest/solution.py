"""Try every set of rings to take.

Insight: a ring is worth one arrow more than the opponent has there, or none. Any other arrow
changes no score, and does more for the tie-break in the 0 ring.
Cost: 2¹⁰ sets of rings, each scored in ten steps.
"""

from __future__ import annotations

from itertools import product


def solution(n: int, info: list[int]) -> list[int]:
    winners = []
    for plan in product(*[(0, theirs + 1) for theirs in info[:10]]):
        spare = n - sum(plan)
        # Spare arrows score nothing, and the tie-break wants them as low as they can go.
        mine = [*plan, spare]
        if spare >= 0 and lead(mine, info) > 0:
            winners.append(mine)
    # Lists compare from their first item, so reversed placements compare as the tie-break asks.
    return max(winners, key=lambda mine: (lead(mine, info), mine[::-1]), default=[-1])


def lead(placement: list[int], info: list[int]) -> int:
    total = 0
    for points, mine, theirs in zip(range(10, 0, -1), placement, info):
        if mine > theirs:
            total += points
        elif theirs > 0:
            total -= points
    return total
