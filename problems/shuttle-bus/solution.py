"""Let the others board without you, then look at the last bus.

Insight: you change nothing for those ahead of you, and no bus lets you come later than the last one
does. If it has a free seat, come when it does. If not, get ahead of its last passenger.
Cost: one sort of the timetable, then at most n·m people board.
"""

from __future__ import annotations

from collections import deque

FIRST_BUS = 9 * 60


def solution(n: int, t: int, m: int, timetable: list[str]) -> str:
    queue = deque(sorted(minutes(time) for time in timetable))
    for number in range(n):
        bus = FIRST_BUS + number * t
        passengers: list[int] = []
        while queue and queue[0] <= bus and len(passengers) < m:
            passengers.append(queue.popleft())
    # You lose a tie, so the last seat is yours only if you come a minute before its taker.
    latest = passengers[-1] - 1 if len(passengers) == m else bus
    return f"{latest // 60:02}:{latest % 60:02}"


def minutes(time: str) -> int:
    """Minutes since midnight, so that subtracting one can cross the hour."""
    hour, minute = time.split(":")
    return 60 * int(hour) + int(minute)
