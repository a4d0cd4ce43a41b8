STEPS = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}


def solution(park, routes):
    free = {(y, x) for y, row in enumerate(park) for x, cell in enumerate(row) if cell != "X"}
    y, x = divmod("".join(park).index("S"), len(park[0]))
    for route in routes:
        (dy, dx), n = STEPS[route[0]], int(route[2])
        if all((y + dy * i, x + dx * i) in free for i in range(1, n + 1)):
            y, x = y + dy * n, x + dx * n
    return [y, x]
