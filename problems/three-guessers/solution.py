"""Score all three candidates, then keep those with the top score.

Insight: the choice at a question is the entry of the cycle at the question's index modulo that
cycle's own length, so no sheet has to be written out.
Cost: three passes over the questions.
"""

from __future__ import annotations

CYCLES = [[1, 2, 3, 4, 5], [2, 1, 2, 3, 2, 4, 2, 5], [3, 3, 1, 1, 2, 2, 4, 4, 5, 5]]


def solution(answers: list[int]) -> list[int]:
    scores = [score(cycle, answers) for cycle in CYCLES]
    # Nobody is known to lead until all the scores are in.
    top = max(scores)
    return [candidate for candidate, points in enumerate(scores, 1) if points == top]


def score(cycle: list[int], answers: list[int]) -> int:
    return sum(answer == cycle[index % len(cycle)] for index, answer in enumerate(answers))
