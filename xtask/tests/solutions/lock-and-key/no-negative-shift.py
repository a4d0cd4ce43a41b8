def solution(key, lock):
    m, n = len(key), len(lock)
    for _ in range(4):
        key = [[key[m - 1 - j][i] for j in range(m)] for i in range(m)]
        for y in range(n):
            for x in range(n):
                board = [row[:] for row in lock]
                for i in range(min(m, n - y)):
                    for j in range(min(m, n - x)):
                        board[y + i][x + j] += key[i][j]
                if board == [[1] * n] * n:
                    return True
    return False
