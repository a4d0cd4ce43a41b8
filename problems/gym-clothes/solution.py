"""Count each student's kits, then borrow from the lowest student upwards.

Insight: going upwards, nobody later can use the lower neighbour's spare, but somebody may need the
higher neighbour's. So it never hurts to ask the lower one first.
Cost: O(n).
"""

from __future__ import annotations


def solution(n: int, lost: list[int], reserve: list[int]) -> int:
    # Places 0 and n + 1 never have a spare, so the ends need no special case.
    kits = [1] * (n + 2)
    # Counting settles a student in both lists, and makes the order of the lists irrelevant.
    for student in reserve:
        kits[student] += 1
    for student in lost:
        kits[student] -= 1
    for student in range(1, n + 1):
        for neighbour in (student - 1, student + 1):
            if kits[student] == 0 and kits[neighbour] == 2:
                kits[neighbour] -= 1
                kits[student] += 1
    return n - kits.count(0)
