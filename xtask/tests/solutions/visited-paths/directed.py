def solution(dirs):
    x, y, roads = 0, 0, set()
    for d in dirs:
        nx, ny = {"U": (x, y + 1), "D": (x, y - 1), "R": (x + 1, y), "L": (x - 1, y)}[d]
        if max(abs(nx), abs(ny)) <= 5:
            roads.add((x, y, nx, ny))
            x, y = nx, ny
    return len(roads)
