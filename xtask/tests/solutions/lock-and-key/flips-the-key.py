def solution(key, lock):
    inside = range(len(lock))
    holes = [(i, j) for i in inside for j in inside if lock[i][j] == 0]
    for _ in range(4):
        key = list(zip(*key))
        bumps = [(i, j) for i, row in enumerate(key) for j, bump in enumerate(row) if bump]
        for y in range(1 - len(key), len(lock)):
            for x in range(1 - len(key), len(lock)):
                moved = [(i + y, j + x) for i, j in bumps]
                if [(i, j) for i, j in moved if i in inside and j in inside] == holes:
                    return True
    return False
