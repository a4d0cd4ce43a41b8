"""Keep the cached names in a list, in the order of their last use.

Insight: a hit and a miss end alike, with the name at the back of the list. So the name to drop is
always at the front.
Cost: each lookup compares or moves about cacheSize names, and that is at most 30.
"""

from __future__ import annotations

HIT = 1
MISS = 5


def solution(cacheSize: int, cities: list[str]) -> int:
    cache: list[str] = []
    cost = 0
    for city in cities:
        name = city.lower()
        if name in cache:
            cost += HIT
            cache.remove(name)
        else:
            cost += MISS
        cache.append(name)
        # Dropping after storing lets a cache of size 0 drop the new name itself.
        if len(cache) > cacheSize:
            cache.pop(0)
    return cost
