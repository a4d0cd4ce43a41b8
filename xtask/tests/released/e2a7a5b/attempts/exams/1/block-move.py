# Block Move
#
# solution([[0, 0, 0, 1, 1], [0, 0, 0, 1, 0], [0, 1, 0, 1, 1], [1, 1, 0, 0, 1], [0, 0, 0, 0, 0]]) gives 7

from __future__ import annotations


def solution(board: list[list[int]]) -> int:
    raise NotImplementedError
