def solution(dirs):
    x, y, roads = 0, 0, set()
    for d in dirs:
        before = (x, y)
        x = max(-5, min(5, x + (d == "R") - (d == "L")))
        y = max(-5, min(5, y + (d == "U") - (d == "D")))
        roads.add(frozenset([before, (x, y)]))
    return len(roads)
