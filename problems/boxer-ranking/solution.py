"""Work out every result that follows from a chain of results (Floyd–Warshall), then count.

Insight: a place is certain exactly when each other boxer is known to be above or below it. Once a
boxer has been the middle one, every chain through him and the earlier middles is known.
Cost: O(n³), for n middle boxers and n² pairs.
"""

from __future__ import annotations


def solution(n: int, results: list[list[int]]) -> int:
    boxers = range(1, n + 1)
    # Sets, so that somebody who is reached along two chains counts once.
    weaker: dict[int, set[int]] = {boxer: set() for boxer in boxers}
    for winner, loser in results:
        weaker[winner].add(loser)
    # The middle boxer must be the outermost loop, or a long chain can be missed.
    for middle in boxers:
        for boxer in boxers:
            if middle in weaker[boxer]:
                weaker[boxer] |= weaker[middle]
    certain = 0
    for boxer in boxers:
        stronger = sum(boxer in weaker[other] for other in boxers)
        if stronger + len(weaker[boxer]) == n - 1:
            certain += 1
    return certain
