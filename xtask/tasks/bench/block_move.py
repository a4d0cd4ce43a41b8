"""block-move in plain Python: breadth-first over (top-left cell, orientation), with a 2 × 2 check
for each pivot, marking a pose when it leaves the queue."""

from __future__ import annotations

from collections import deque


def solution(board: list[list[int]]) -> int:
    side = len(board)

    def is_floor(y: int, x: int) -> bool:
        return 0 <= y < side and 0 <= x < side and board[y][x] == 0

    done = set()
    queue = deque([(0, 0, 0, 0)])
    while True:
        y, x, standing, seconds = queue.popleft()
        if (y, x, standing) in done:
            continue
        done.add((y, x, standing))
        lying = 1 - standing
        if y + standing == x + lying == side - 1:
            return seconds
        for top, left in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if is_floor(top, left) and is_floor(top + standing, left + lying):
                queue.append((top, left, standing, seconds + 1))
        for top, left in ((y, x), (y - lying, x - standing)):
            if all(is_floor(top + down, left + right) for down in (0, 1) for right in (0, 1)):
                queue.append((top, left, lying, seconds + 1))
                queue.append((top + standing, left + lying, lying, seconds + 1))
