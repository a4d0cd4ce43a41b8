"""Count the ways to reach each total, one number at a time.

Insight: what can follow a choice of signs depends only on its total so far. So all the choices that
share a total can travel together as one count, where recursion follows each on its own.
Cost: n rounds over at most sum + 1 totals, since all totals of a round have the same parity.
"""

from __future__ import annotations

from collections import Counter


def solution(numbers: list[int], target: int) -> int:
    # Before the first number there is one way to have nothing.
    ways = Counter({0: 1})
    for number in numbers:
        ways = with_either_sign(ways, number)
    return ways[target]


def with_either_sign(before: Counter[int], number: int) -> Counter[int]:
    # The old totals are not carried over, because no number may be left out.
    after: Counter[int] = Counter()
    for total, count in before.items():
        after[total + number] += count
        after[total - number] += count
    return after
