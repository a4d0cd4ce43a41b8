"""Multiply the choices that the categories give.

Insight: once skipping a category counts as one of its choices, every outfit makes exactly one
choice in every category, and the choices are independent. So their numbers multiply.
Cost: one pass to count the items of each category, so O(n) on average.
"""

from __future__ import annotations

from collections import Counter


def solution(clothes: list[list[str]]) -> int:
    counts = Counter(category for _, category in clothes)
    outfits = 1
    for count in counts.values():
        # The extra choice is to skip the category.
        outfits *= count + 1
    # Skipping them all is no outfit.
    return outfits - 1
