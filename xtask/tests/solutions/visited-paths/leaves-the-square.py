def solution(dirs):
    points = [(0, 0)]
    for d in dirs:
        x, y = points[-1]
        points.append((x + (d == "R") - (d == "L"), y + (d == "U") - (d == "D")))
    roads = {tuple(sorted(pair)) for pair in zip(points, points[1:])}
    return sum(all(-5 <= v <= 5 for v in a + b) for a, b in roads)
