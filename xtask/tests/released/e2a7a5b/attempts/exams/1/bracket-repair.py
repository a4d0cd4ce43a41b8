# Bracket Repair
#
# solution("(()())()") gives "(()())()"
# solution(")(") gives "()"
# solution("()))((()") gives "()(())()"

from __future__ import annotations


def solution(p: str) -> str:
    raise NotImplementedError
