"""Send off the heaviest person, with the lightest if both fit.

Insight: if the lightest does not fit with the heaviest, nobody does. If they fit, pairing them
loses nothing: whoever could have joined the heaviest can join anybody else instead.
Cost: O(n log n) to sort, then one step a boat.
"""

from __future__ import annotations


def solution(people: list[int], limit: int) -> int:
    weights = sorted(people)
    # Two indexes, because pop(0) would shift the whole list each time.
    lightest, heaviest = 0, len(weights) - 1
    boats = 0
    # When the two meet, one person is left, who needs a boat too.
    while lightest <= heaviest:
        if weights[lightest] + weights[heaviest] <= limit:
            lightest += 1
        heaviest -= 1
        boats += 1
    return boats
