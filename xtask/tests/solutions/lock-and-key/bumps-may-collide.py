def solution(key, lock):
    m, n = len(key), len(lock)
    holes = [(i, j) for i in range(n) for j in range(n) if lock[i][j] == 0]
    for _ in range(4):
        key = list(zip(*reversed(key)))
        bumps = {(i, j) for i in range(m) for j in range(m) if key[i][j]}
        for dy in range(-m, n):
            for dx in range(-m, n):
                if all((i - dy, j - dx) in bumps for i, j in holes):
                    return True
    return False
