"""Binary-search the shortest gap, counting the rocks that each candidate needs removed.

Insight: for a given gap it is best to keep the nearest rock that may stay, as that leaves the most
room for the rest. A wider gap never needs fewer removals, so we can search for the widest.
Cost: a sort of the m rocks, then about log₂(distance) passes over them.
"""

from __future__ import annotations


def solution(distance: int, rocks: list[int], n: int) -> int:
    stops = [*sorted(rocks), distance]
    # The positions differ, so 1 is always possible. No gap is longer than the whole way.
    possible, too_wide = 1, distance + 1
    while too_wide - possible > 1:
        gap = (possible + too_wide) // 2
        # Fewer than n will do, because removing more rocks shortens no gap.
        if removals(stops, gap) <= n:
            possible = gap
        else:
            too_wide = gap
    return possible


def removals(stops: list[int], gap: int) -> int:
    removed = 0
    last_kept = 0
    for stop in stops:
        if stop - last_kept < gap:
            # The goal cannot go, but the last rock kept can go in its place at the same cost.
            removed += 1
        else:
            last_kept = stop
    return removed
