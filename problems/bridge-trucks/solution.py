"""Jump from one truck's start to the next, without counting the seconds between.

Insight: trucks leave in the order in which they entered, and the load falls at no other time. So a
truck that does not fit need only look at the leaving times at the front of a queue.
Cost: each of the n trucks joins the queue once and leaves it at most once, whatever the length.
"""

from __future__ import annotations

from collections import deque


def solution(bridge_length: int, weight: int, truck_weights: list[int]) -> int:
    # Each truck's leaving time and weight. It is taken out only when its room is needed.
    crossing: deque[tuple[int, int]] = deque()
    load = 0
    second = 0
    for truck in truck_weights:
        second += 1
        while load + truck > weight:
            off_at, oldest = crossing.popleft()
            load -= oldest
            # That truck may have left long ago, and the clock must not go back.
            second = max(second, off_at)
        crossing.append((second + bridge_length, truck))
        load += truck
    return second + bridge_length
