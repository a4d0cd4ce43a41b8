"""Find the least and the greatest value of every stretch of numbers, from short to long.

Insight: the operator that is applied last cuts a stretch into two that are independent. What
follows a minus should be as small as possible, so each stretch needs both of its extremes.
Cost: O(n³), for n² stretches with up to n operators each.
"""

from __future__ import annotations


def solution(arr: list[str]) -> int:
    numbers, operators = [int(token) for token in arr[::2]], arr[1::2]
    count = len(numbers)
    # Indexed by a stretch's first and last number. So far only the single numbers are right.
    least = [[number] * count for number in numbers]
    greatest = [[number] * count for number in numbers]
    for span in range(1, count):
        for first in range(count - span):
            last = first + span
            lows, highs = [], []
            for cut in range(first, last):
                low, high = least[cut + 1][last], greatest[cut + 1][last]
                # A minus turns the right side's greatest value into the least that it can add.
                if operators[cut] == "-":
                    low, high = -high, -low
                lows.append(least[first][cut] + low)
                highs.append(greatest[first][cut] + high)
            least[first][last] = min(lows)
            greatest[first][last] = max(highs)
    return greatest[0][-1]
