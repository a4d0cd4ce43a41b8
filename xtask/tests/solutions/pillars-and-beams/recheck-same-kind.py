def stands(built, x, y, a):
    if (x, y - 1, 0) in built:
        return True
    if a == 0:
        return y == 0 or (x - 1, y, 1) in built or (x, y, 1) in built
    return (x + 1, y - 1, 0) in built or ((x - 1, y, 1) in built and (x + 1, y, 1) in built)


def solution(n, build_frame):
    built = set()
    for x, y, a, b in build_frame:
        if b == 0:
            built.discard((x, y, a))
            if not all(stands(built, *piece) for piece in built if piece[2] == a):
                built.add((x, y, a))
        elif stands(built, x, y, a):
            built.add((x, y, a))
    return sorted(map(list, built))
