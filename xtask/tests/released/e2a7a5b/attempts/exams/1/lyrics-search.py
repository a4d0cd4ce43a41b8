# Lyrics Search
#
# solution(["frodo", "front", "frost", "frozen", "frame", "kakao"], ["fro??", "????o", "fr???", "fro???", "pro?"]) gives [3, 2, 4, 1, 0]

from __future__ import annotations


def solution(words: list[str], queries: list[str]) -> list[int]:
    raise NotImplementedError
