"""Look up the beginnings of each number in a set of all the numbers.

Insight: a number could be compared with a million others, but it has at most 19 shorter beginnings.
So ask whether each of those is in the book, which a hash set answers at once.
Cost: fewer than L look-ups for each of n numbers of up to L digits, so O(n·L²) on average.
"""

from __future__ import annotations


def solution(phone_book: list[str]) -> bool:
    # Filled before the first look-up, since the shorter number may come later in the book.
    listed = set(phone_book)
    for number in phone_book:
        # The whole number is left out, or it would find itself.
        for end in range(1, len(number)):
            if number[:end] in listed:
                return False
    return True
