"""Read from the left, and count the brackets that are still open.

Insight: a closing bracket can pair with any that is open. A stack of them would hold the same
character throughout, so its height is all that we need.
Cost: one pass over the n brackets, with one counter.
"""


def solution(s: str) -> bool:
    still_open = 0
    for bracket in s:
        still_open += 1 if bracket == "(" else -1
        # Its partner had to be on the left, so nothing that follows can help.
        if still_open < 0:
            return False
    return still_open == 0
