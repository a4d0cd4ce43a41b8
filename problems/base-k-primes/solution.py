"""Split the digits at the zeros, and test each run by division up to its square root.

Insight: a run can be far larger than n, up to 13 digits. But of two factors one is at most the
square root, so a run with no divisor up to there has none at all.
Cost: about √run divisions for each run, which is at most 1.2 million in all.
"""

from math import isqrt


def solution(n: int, k: int) -> int:
    # Two zeros in a row, or one at the end, leave an empty piece.
    runs = [int(piece) for piece in in_base(n, k).split("0") if piece]
    return sum(is_prime(run) for run in runs)


def in_base(n: int, k: int) -> str:
    digits = ""
    while n > 0:
        # The remainder is the last digit, so the digits come from right to left.
        digits = str(n % k) + digits
        n //= k
    return digits


def is_prime(run: int) -> bool:
    # The root itself must be tried: it is the only divisor that shows 25 not to be prime.
    return run > 1 and all(run % divisor for divisor in range(2, isqrt(run) + 1))
