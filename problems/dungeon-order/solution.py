"""Try every open dungeon as the next one, and undo the choice afterwards.

Insight: entering whatever is open, in some sorted order, can spend stamina that two other dungeons
needed. With at most 8 dungeons no rule is needed, because every order can be tried.
Cost: fewer than 3·n! calls, or 109,601 at the limit, each of which looks at n dungeons.
"""

from __future__ import annotations


def solution(k: int, dungeons: list[list[int]]) -> int:
    done = [False] * len(dungeons)

    def most_from(stamina: int) -> int:
        # Stopping here is always allowed.
        most = 0
        for index, (threshold, cost) in enumerate(dungeons):
            if not done[index] and stamina >= threshold:
                done[index] = True
                most = max(most, 1 + most_from(stamina - cost))
                # Other orders may run this dungeon later.
                done[index] = False
        return most

    return most_from(k)
