"""Find the day on which each feature is finished, then group the features from the front.

Insight: a feature goes out on the day of the slowest feature up to and including it. So a new
release begins only at a feature that takes longer than all before it.
Cost: one pass over the n features.
"""

from __future__ import annotations


def solution(progresses: list[int], speeds: list[int]) -> list[int]:
    releases: list[int] = []
    # Every feature needs at least a day, so the first one always begins a release.
    release_day = 0
    for progress, speed in zip(progresses, speeds):
        # Rounded up, because the least work that is left takes another day.
        days = (100 - progress + speed - 1) // speed
        if days > release_day:
            release_day = days
            releases.append(0)
        releases[-1] += 1
    return releases
