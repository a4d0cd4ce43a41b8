"""Three runs of Dijkstra's algorithm price every place to part.

Insight: once the parting place is chosen, the three rides are independent, and each takes its
cheapest route. Roads cost the same both ways, so the fare from that place to `a` is the fare from
`a` to it: searches from `s`, `a` and `b` give all that is needed.
Cost: each search puts a road on the heap at most twice: O(n + roads · log roads).
"""

from __future__ import annotations

from heapq import heappop, heappush

# More than any real total: three rides of up to 199 roads, at up to 100,000 a road.
OUT_OF_REACH = 10**9


def solution(n: int, s: int, a: int, b: int, fares: list[list[int]]) -> int:
    # Places count from 1, so the first list stays empty.
    roads: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for c, d, fare in fares:
        roads[c].append((d, fare))
        roads[d].append((c, fare))
    from_s, from_a, from_b = (cheapest_rides(roads, start) for start in (s, a, b))
    # Parting at s, a or b is no special case: one of the three rides just costs nothing.
    return min(from_s[place] + from_a[place] + from_b[place] for place in range(1, n + 1))


def cheapest_rides(roads: list[list[tuple[int, int]]], start: int) -> list[int]:
    """What the cheapest ride from `start` to each place costs."""
    cheapest = [OUT_OF_REACH] * len(roads)
    cheapest[start] = 0
    rides = [(0, start)]
    while rides:
        cost, place = heappop(rides)
        if cost > cheapest[place]:
            continue  # A cheaper ride got here while this one waited in the heap.
        for neighbour, fare in roads[place]:
            if cost + fare < cheapest[neighbour]:
                cheapest[neighbour] = cost + fare
                heappush(rides, (cost + fare, neighbour))
    return cheapest
