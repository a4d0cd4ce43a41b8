"""Rank the papers, most cited first, and count those with at least their rank in citations.

Insight: h works exactly when the paper of rank h has h citations, as all before it have no fewer.
Ranks rise while citations fall, so the ranks that work are 1 to the answer.
Cost: one sort, O(n log n).
"""

from __future__ import annotations


def solution(citations: list[int]) -> int:
    ranked = sorted(citations, reverse=True)
    # Counting needs no special case for when every paper qualifies, or none.
    return sum(cited >= rank for rank, cited in enumerate(ranked, start=1))
