"""Turn a queue of the original indices, as the rule says.

Insight: priorities run from the highest down, so sorting them tells which priority has each turn.
Only the queue can tell which process of that priority it is.
Cost: a sort, then at most one round of the queue for each of the 9 priorities.
"""

from __future__ import annotations

from collections import deque


def solution(priorities: list[int], location: int) -> int:
    # Priorities may be equal, so a process is known by its original index.
    queue = deque(range(len(priorities)))
    running_order = []
    for highest in sorted(priorities, reverse=True):
        while priorities[queue[0]] < highest:
            queue.append(queue.popleft())
        running_order.append(queue.popleft())
    return running_order.index(location) + 1
