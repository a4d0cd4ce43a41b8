def solution(park, routes):
    h, w = len(park), len(park[0])
    r, c = divmod("".join(park).index("S"), w)
    for route in routes:
        dr, dc = {"E": (0, 1), "W": (0, -1), "S": (1, 0), "N": (-1, 0)}[route[0]]
        way = [(r + dr * i, c + dc * i) for i in range(1, int(route[2]) + 1)]
        if all(0 <= a < h and 0 <= b < w and park[a][b] == "O" for a, b in way):
            r, c = way[-1]
    return [r, c]
