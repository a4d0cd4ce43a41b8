"""Move the jobs from a list sorted by request time into a heap sorted by length.

Insight: jobs start to wait in one order and are chosen in another, so each order gets its own
container. Nothing is decided while a job runs or the disk idles, so the clock can jump.
Cost: one sort, and one push and one pop for each job, so O(n log n).
"""

from __future__ import annotations

from collections import deque
from heapq import heappop, heappush


def solution(jobs: list[list[int]]) -> int:
    coming = deque(sorted(jobs))
    waiting: list[tuple[int, int]] = []
    now = 0
    total = 0
    while coming or waiting:
        # A job that is requested at this very moment takes part in the choice.
        while coming and coming[0][0] <= now:
            request, length = coming.popleft()
            # The length goes first, because a heap compares pairs by their first part.
            heappush(waiting, (length, request))
        if waiting:
            length, request = heappop(waiting)
            now += length
            total += now - request
        else:
            # Only the clock moves, since several jobs may be requested at that time.
            now = coming[0][0]
    return total // len(jobs)
