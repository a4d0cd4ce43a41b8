# Lock and Key
#
# solution([[0, 0, 0], [1, 0, 0], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]]) gives true

from __future__ import annotations


def solution(key: list[list[int]], lock: list[list[int]]) -> bool:
    raise NotImplementedError
