"""Try each height that the ring allows, and check the inside.

Insight: the ring has 2·(width + height) - 4 squares, so `brown` fixes the sum of the sides.
Choosing the height then gives the width, and only one choice has the right amount of yellow.
Cost: at most brown / 4 heights.
"""

from __future__ import annotations


def solution(brown: int, yellow: int) -> list[int]:
    # Each of the four corners lies on two sides.
    both_sides = (brown + 4) // 2
    # The thinnest carpet has one yellow row, and the tallest is a square.
    for height in range(3, both_sides // 2 + 1):
        width = both_sides - height
        if (width - 2) * (height - 2) == yellow:
            return [width, height]
    raise ValueError("the limits promise a carpet")
