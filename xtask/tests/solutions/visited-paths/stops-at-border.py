def solution(dirs):
    at, roads = 0, set()
    for d in dirs:
        to = at + {"U": 1j, "D": -1j, "R": 1, "L": -1}[d]
        if abs(to.real) > 5 or abs(to.imag) > 5:
            break
        roads.update([(at, to), (to, at)])
        at = to
    return len(roads) // 2
