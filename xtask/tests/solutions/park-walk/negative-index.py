def solution(park, routes):
    r, c = divmod("".join(park).index("S"), len(park[0]))
    for route in routes:
        op, n = route.split()
        nr, nc = r, c
        for _ in range(int(n)):
            nr += (op == "S") - (op == "N")
            nc += (op == "E") - (op == "W")
            if nr >= len(park) or nc >= len(park[0]) or park[nr][nc] == "X":
                break
        else:
            r, c = nr, nc
    return [r, c]
