# Wall Inspection
#
# solution(12, [1, 5, 6, 10], [1, 2, 3, 4]) gives 2
# solution(12, [1, 3, 4, 9, 10], [3, 5, 7]) gives 1

from __future__ import annotations


def solution(n: int, weak: list[int], dist: list[int]) -> int:
    raise NotImplementedError
