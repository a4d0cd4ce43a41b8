"""Price the letters one by one, and try every run of A's that the cursor could leave out.

Insight: the positions that the cursor visits form one arc around its start, and all the rest must
be A's. To cover an arc it goes to one end, turns round once, and goes to the other.
Cost: O(n²), for n routes that each scan a run of A's.
"""

from __future__ import annotations


def solution(name: str) -> int:
    letters = sum(changes(letter) for letter in name)
    cursor = min(route(name, right) for right in range(len(name)))
    return letters + cursor


def changes(letter: str) -> int:
    forwards = ord(letter) - ord("A")
    return min(forwards, 26 - forwards)


def route(name: str, right: int) -> int:
    # What lies beyond the next run of A's is reached by going left from the start.
    left = len(name[right + 1 :].lstrip("A"))
    # The side that comes first is walked out and back, so that should be the shorter one.
    return right + left + min(right, left)
