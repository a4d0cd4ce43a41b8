"""Search for the answer itself, by halving a range of minutes.

Insight: planning the queue is hard, but checking a deadline is easy, since every desk simply works
without a break. And once a deadline is enough, so is every later one. The minutes read
no, no, …, no, yes, yes, …, and the answer is the first yes.
Cost: at most 60 halvings of 10¹⁸ minutes, each with one division a desk.
"""

from __future__ import annotations


def solution(n: int, times: list[int]) -> int:
    """The first minute by which `n` travellers can be through."""
    # These names stay true throughout, which settles every "+ 1 or not?" of a binary search.
    # The quickest desk could serve everyone alone.
    too_early, enough = 0, min(times) * n
    while enough - too_early > 1:
        minute = (too_early + enough) // 2
        # Exactly n is no reason to stop: the last of them may have left some minutes ago.
        if served_by(minute, times) >= n:
            enough = minute
        else:
            too_early = minute
    return enough


def served_by(minute: int, times: list[int]) -> int:
    # Whole numbers throughout: a float cannot hold every minute beyond 2⁵³.
    return sum(minute // time for time in times)
