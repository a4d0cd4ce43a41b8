"""Work upwards from the bottom row, finding the best sum from each entry down.

Insight: the best way down from an entry does not depend on how a path got there. And every entry
above the bottom has two below it, so working upwards needs no special case for the edges.
Cost: each of the n(n + 1) / 2 entries of n rows is visited once, and one row of sums is kept.
"""

from __future__ import annotations


def solution(triangle: list[list[int]]) -> int:
    # A path that starts in the bottom row ends there.
    best = triangle[-1]
    for row in reversed(triangle[:-1]):
        best = [entry + max(best[i], best[i + 1]) for i, entry in enumerate(row)]
    return best[0]
