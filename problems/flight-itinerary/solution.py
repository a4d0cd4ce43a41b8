"""Always take the smallest flight left, and write the trip down from its end (Hierholzer's method).

Insight: the first place where you get stuck can only be the end of the trip. So a dead end need not
be undone: write it down as the last airport, step back, and fly the tickets left over there, which
form round trips that come before it. Only a flight that cannot be returned from is put off in this
way, so the trip is the alphabetically first.
Cost: sorting the n tickets takes n log n, and then each is flown once.
"""

from __future__ import annotations

from collections import defaultdict


def solution(tickets: list[list[str]]) -> list[str]:
    # Lists and not sets, since each copy of a ticket is flown.
    destinations: dict[str, list[str]] = defaultdict(list)
    # The smallest goes last, where it is cheap to take.
    for origin, destination in sorted(tickets, reverse=True):
        destinations[origin].append(destination)

    path = ["ICN"]
    trip = []
    while path:
        left = destinations[path[-1]]
        if left:
            path.append(left.pop())
        else:
            trip.append(path.pop())
    return trip[::-1]
