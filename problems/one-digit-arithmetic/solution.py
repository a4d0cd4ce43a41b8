"""Build the set of values for one use of the digit, then for two, up to eight.

Insight: an expression is the digit repeated, or one last operator between two shorter ones. Only
the values of those two matter, and millions of expressions share a few thousand values.
Cost: each set pairs up the smaller ones, which is fewer than 20,000 pairs in all.
"""

from __future__ import annotations

from itertools import product

MOST_USES = 8


def solution(N: int, number: int) -> int:
    # The values for each exact number of uses.
    made: dict[int, set[int]] = {}
    for uses in range(1, MOST_USES + 1):
        values = {int(str(N) * uses)}
        # Every split, in both orders, because - and ÷ are not symmetric.
        for left_uses in range(1, uses):
            for left, right in product(made[left_uses], made[uses - left_uses]):
                values.update([left + right, left - right, left * right, left // right])
        if number in values:
            return uses
        # A 0 never helps, and a minus sign can be moved out to the nearest + or -. So keep only
        # what is positive, which also rules out dividing by 0.
        made[uses] = {value for value in values if value > 0}
    return -1
