def solution(park, routes):
    dy, dx = [-1, 1, 0, 0], [0, 0, -1, 1]
    y, x = divmod("".join(park).index("S"), len(park[0]))
    for route in routes:
        d = "NSWE".index(route[0])
        for _ in range(int(route[2:])):
            ny, nx = y + dy[d], x + dx[d]
            if 0 <= ny < len(park) and 0 <= nx < len(park[0]) and park[ny][nx] != "X":
                y, x = ny, nx
    return [y, x]
