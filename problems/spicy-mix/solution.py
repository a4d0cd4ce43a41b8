"""Keep the dishes in a min-heap, and mix until its top is hot enough.

Insight: a mix needs only the two mildest dishes, and if the mildest is hot enough then all are. A
heap keeps the mildest at hand without putting the rest in order.
Cost: each mix leaves one dish fewer, so there are under n mixes, of O(log n) each.
"""

from __future__ import annotations

from heapq import heapify, heappop, heappush


def solution(scoville: list[int], K: int) -> int:
    dishes = list(scoville)
    heapify(dishes)
    mixes = 0
    while dishes[0] < K:
        # Asked only now, because a single dish that is hot enough is a success.
        if len(dishes) == 1:
            return -1
        mildest = heappop(dishes)
        second = heappop(dishes)
        heappush(dishes, mildest + 2 * second)
        mixes += 1
    return mixes
