def rotate(key):
    key = list(zip(*key[::-1]))


def solution(key, lock):
    m, n = len(key), len(lock)
    cells = {(i, j) for i in range(n) for j in range(n)}
    holes = {(i, j) for i, j in cells if not lock[i][j]}
    for _ in range(4):
        rotate(key)
        for y in range(-m, n):
            for x in range(-m, n):
                bumps = {(y + i, x + j) for i in range(m) for j in range(m) if key[i][j]}
                if bumps & cells == holes:
                    return True
    return False
