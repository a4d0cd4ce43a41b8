"""Spell every value, then test each one once.

Insight: 7 tiles make only 13,699 rows, so all can be tried. Different rows can spell one value,
through equal tiles or zeros at the front, and a set of integers merges both kinds.
Cost: fewer than 3·n! rows, and at most √value divisions for each value.
"""

from itertools import permutations
from math import isqrt


def solution(numbers: str) -> int:
    # A row counts even while tiles are left over.
    lengths = range(1, len(numbers) + 1)
    rows = ["".join(row) for length in lengths for row in permutations(numbers, length)]
    values = {int(row) for row in rows}
    return sum(is_prime(value) for value in values)


def is_prime(value: int) -> bool:
    # Divisors come in pairs, and the smaller is at most the square root. For 49 it is the root.
    return value >= 2 and all(value % divisor != 0 for divisor in range(2, isqrt(value) + 1))
