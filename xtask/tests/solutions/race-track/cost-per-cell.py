from collections import deque

WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
INF = float("inf")


def solution(board):
    n = len(board)
    best = [[INF] * n for _ in range(n)]
    best[0][0] = 0
    queue = deque([(0, 0, -1, 0)])
    while queue:
        y, x, facing, cost = queue.popleft()
        for way, (dy, dx) in enumerate(WAYS):
            ny, nx = y + dy, x + dx
            if 0 <= ny < n and 0 <= nx < n and board[ny][nx] == 0:
                total = cost + (100 if facing in (-1, way) else 600)
                if total < best[ny][nx]:
                    best[ny][nx] = total
                    queue.append((ny, nx, way, total))
    return best[-1][-1]
