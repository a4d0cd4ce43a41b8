from itertools import product


def solution(key, lock):
    m, n = len(key), len(lock)
    for _ in range(4):
        key = list(zip(*key))[::-1]
        for y, x in product(range(n + m - 2), repeat=2):
            board = [[0] * (n + 2 * m - 2) for _ in range(n + 2 * m - 2)]
            for i, j in product(range(m), repeat=2):
                board[y + i][x + j] = key[i][j]
            cells = product(range(n), repeat=2)
            if all(board[m - 1 + i][m - 1 + j] != lock[i][j] for i, j in cells):
                return True
    return False
