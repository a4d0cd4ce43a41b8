"""Combine each pair of rows with a bitwise or, then read the bits from the left.

Insight: "a wall on either map" is what | does to every binary digit at once.
Cost: one step for each of the n² cells.
"""

from __future__ import annotations


def solution(n: int, arr1: list[int], arr2: list[int]) -> list[str]:
    rows = []
    for first, second in zip(arr1, arr2):
        # Leading zeros are open cells too, so the digits are padded to the width of the map.
        digits = format(first | second, "b").zfill(n)
        rows.append(digits.replace("1", "#").replace("0", " "))
    return rows
