def solution(park, routes):
    r, c = divmod("".join(park).index("S"), len(park[0]))
    for route in routes:
        n = int(route[-1])
        nr, nc = {"N": (r - n, c), "S": (r + n, c), "W": (r, c - n), "E": (r, c + n)}[route[0]]
        if nr in range(len(park)) and nc in range(len(park[0])) and park[nr][nc] != "X":
            r, c = nr, nc
    return [r, c]
