"""Read one character at a time, and keep a list of the throws' values.

Insight: only the letter ends a number, so 10 needs no special case. A mark changes the end of the
list, so nothing is added up until all has been read.
Cost: one step for each of at most 12 characters.
"""

from __future__ import annotations

POWERS = {"S": 1, "D": 2, "T": 3}


def solution(dartResult: str) -> int:
    values: list[int] = []
    digits = ""
    for character in dartResult:
        if character.isdigit():
            digits += character
        elif character in POWERS:
            values.append(int(digits) ** POWERS[character])
            digits = ""
        elif character == "*":
            # On the first throw, the slice holds only one value.
            values[-2:] = [2 * value for value in values[-2:]]
        else:
            values[-1] *= -1
    return sum(values)
