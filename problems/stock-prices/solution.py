"""Keep a stack of the seconds that are still waiting for a lower price.

Insight: the waiting prices never fall from the bottom of the stack to its top. So the seconds that
a new price settles are all together at the top.
Cost: each of the n seconds is pushed once and popped at most once.
"""

from __future__ import annotations


def solution(prices: list[int]) -> list[int]:
    # Unless a lower price comes, each holds until the last second.
    held = list(reversed(range(len(prices))))
    waiting: list[int] = []
    for now, price in enumerate(prices):
        # An equal price is no fall, so its second goes on waiting.
        while waiting and prices[waiting[-1]] > price:
            since = waiting.pop()
            held[since] = now - since
        waiting.append(now)
    return held
