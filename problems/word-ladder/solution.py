"""Search breadth-first through the words, from `begin`.

Insight: the words are the nodes of a graph, and two are joined if they differ at one position.
A queue hands them out in the order of their distance, so the first way to a word is a shortest one,
and no word needs a second visit.
Cost: each of the n words is compared with every other at most once: n² times the length.
"""

from __future__ import annotations

from collections import deque


def solution(begin: str, target: str, words: list[str]) -> int:
    queue = deque([(begin, 0)])
    # Without this, the search would go back and forth for ever when the target is out of reach.
    seen = {begin}
    while queue:
        word, steps = queue.popleft()
        if word == target:
            return steps
        for other in words:
            if other not in seen and is_one_step(word, other):
                seen.add(other)
                queue.append((other, steps + 1))
    return 0


def is_one_step(word: str, other: str) -> bool:
    return sum(a != b for a, b in zip(word, other)) == 1
