from collections import deque

WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def solution(board):
    n = len(board)
    free = {(y, x) for y in range(n) for x in range(n) if board[y][x] == 0}
    start = ((0, 0), (0, 1))
    seconds, queue = {start: 0}, deque([start])
    while queue:
        robot = a, b = queue.popleft()
        if b == (n - 1, n - 1):
            return seconds[robot]
        for dy, dx in WAYS:
            c, d = (a[0] + dy, a[1] + dx), (b[0] + dy, b[1] + dx)
            options = [(c, d)]
            if c != b and d != a and c in free and d in free:
                options += [(a, c)]
            for ends in options:
                pose = (min(ends), max(ends))
                if pose not in seconds and free.issuperset(pose):
                    seconds[pose] = seconds[robot] + 1
                    queue.append(pose)
    return 0
