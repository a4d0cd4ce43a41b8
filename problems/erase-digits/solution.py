"""Keep the digits on a stack, and let each new one push out the smaller ones before it.

Insight: an earlier place outweighs all the later ones, so the best digit to erase is the first that
has a greater one after it. The digits before it never rise, and need no second scan.
Cost: O(n), since each digit is pushed once and popped at most once.
"""

from __future__ import annotations


def solution(number: str, k: int) -> str:
    kept: list[str] = []
    owed = k
    for digit in number:
        # An equal digit stays: erasing it would gain nothing.
        while owed > 0 and kept and kept[-1] < digit:
            kept.pop()
            owed -= 1
        kept.append(digit)
    # If erasures are still owed, the kept digits never rise, so the last ones are worth least.
    return "".join(kept[: len(kept) - owed])
