"""Kahn's topological sort: keep placing a student who waits for nobody.

Insight: placing a student can free only those who are paired directly behind them. So count how
many each student still waits for, and queue them at the moment when that count reaches zero.
Nobody ever has to be searched for.
Cost: each student is queued once and each pair is crossed off once: O(N + M).
"""

from __future__ import annotations

import sys
from collections import deque


def main() -> None:
    students, count = map(int, sys.stdin.readline().split())
    pairs = []
    for _ in range(count):
        # On 100,000 lines, readline is faster than input().
        front, back = map(int, sys.stdin.readline().split())
        pairs.append((front, back))
    print(*line_up(students, pairs))


def line_up(students: int, pairs: list[tuple[int, int]]) -> list[int]:
    """One line that keeps every pair, front first."""
    # Students count from 1, so place 0 of both lists is unused.
    behind: list[list[int]] = [[] for _ in range(students + 1)]
    waits_for = [0] * (students + 1)
    for front, back in pairs:
        behind[front].append(back)
        waits_for[back] += 1

    # Going through the numbers, and not the pairs, takes in those whom no pair mentions.
    free = deque(student for student in range(1, students + 1) if waits_for[student] == 0)
    line = []
    while free:
        student = free.popleft()
        line.append(student)
        for follower in behind[student]:
            waits_for[follower] -= 1
            if waits_for[follower] == 0:
                free.append(follower)
    return line


if __name__ == "__main__":
    main()
