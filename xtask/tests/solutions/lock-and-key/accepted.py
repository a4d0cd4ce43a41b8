def fits(key, lock, top, left):
    for y, row in enumerate(lock):
        for x, cell in enumerate(row):
            is_covered = 0 <= y - top < len(key) and 0 <= x - left < len(key)
            if cell + (key[y - top][x - left] if is_covered else 0) != 1:
                return False
    return True


def solution(key, lock):
    shifts = range(1 - len(key), len(lock))
    for _ in range(4):
        if any(fits(key, lock, top, left) for top in shifts for left in shifts):
            return True
        key = list(zip(*key[::-1]))
    return False
