"""Take the cars in the order in which they leave, and put each camera as late as possible.

Insight: the unseen car that leaves first needs a camera by its exit. No other unseen car has left
by then, so moving that camera right up to the exit can only add cars.
Cost: O(n log n) to sort, then one pass.
"""

from __future__ import annotations


def solution(routes: list[list[int]]) -> int:
    cameras: list[int] = []
    for entry, exit in sorted(routes, key=lambda route: route[1]):
        # No camera is past this exit, so if any sees this car, the last one does.
        if not cameras or cameras[-1] < entry:
            cameras.append(exit)
    return len(cameras)
