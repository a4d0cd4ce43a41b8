STEPS = {"U": (0, 1), "D": (0, -1), "R": (1, 0), "L": (-1, 0)}


def solution(dirs):
    x = y = 0
    midpoints = set()
    for letter in dirs:
        dx, dy = STEPS[letter]
        if -5 <= x + dx <= 5 and -5 <= y + dy <= 5:
            midpoints.add((2 * x + dx, 2 * y + dy))
            x, y = x + dx, y + dy
    return len(midpoints)
