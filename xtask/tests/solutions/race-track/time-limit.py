def solution(board):
    n = len(board)
    best = float("inf")

    def build(y, x, facing, cost):
        nonlocal best
        if cost >= best:
            return
        if (y, x) == (n - 1, n - 1):
            best = cost
            return
        board[y][x] = 1
        for way in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            ny, nx = y + way[0], x + way[1]
            if 0 <= ny < n and 0 <= nx < n and board[ny][nx] == 0:
                build(ny, nx, way, cost + (100 if facing in (None, way) else 600))
        board[y][x] = 0

    build(0, 0, None, 0)
    return best
