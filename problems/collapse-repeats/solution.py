"""Copy each digit that differs from the last one kept.

Insight: the end of the answer is the digit of the current run. So one comparison tells whether a
new run begins, and nothing has to be deleted.
Cost: one pass over the n digits.
"""

from __future__ import annotations


def solution(arr: list[int]) -> list[int]:
    kept: list[int] = []
    for digit in arr:
        # The first digit has nothing to be compared with, and always stays.
        if not kept or kept[-1] != digit:
            kept.append(digit)
    return kept
