"""Count each headline's pairs, and compare the counts.

Insight: a multiset is a count for each pair. A Counter's & keeps the smaller of two counts and its
| the larger, which is just what the intersection and the union ask for.
Cost: one step for each character.
"""

from __future__ import annotations

from collections import Counter

SCALE = 65536


def solution(str1: str, str2: str) -> int:
    first, second = count_pairs(str1), count_pairs(str2)
    intersection = sum((first & second).values())
    union = sum((first | second).values())
    if union == 0:
        return SCALE
    return intersection * SCALE // union


def count_pairs(headline: str) -> Counter[str]:
    # Pairs are cut before they are tested, so that letters never join across a gap.
    pairs = (left + right for left, right in zip(headline, headline[1:]))
    return Counter(pair.lower() for pair in pairs if pair.isalpha())
