"""Count the kinds, and cap the count at the number of monsters to keep.

Insight: a second monster of a kind adds nothing, so take one of each until either the kinds or the
places run out. Any places left over can be filled with anything.
Cost: one pass to build a hash set, so O(n) on average.
"""

from __future__ import annotations


def solution(nums: list[int]) -> int:
    # A set keeps one of each kind, wherever in the list the others stand.
    kinds = set(nums)
    places = len(nums) // 2
    return min(len(kinds), places)
