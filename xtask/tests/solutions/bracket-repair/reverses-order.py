def solution(p):
    opened = closed = 0
    for c in p:
        if c == "(":
            opened += 1
        else:
            closed += 1
        if opened == closed:
            u, v = p[: 2 * opened], p[2 * opened :]
            if u.endswith(")"):
                return u + solution(v)
            return "(" + solution(v) + ")" + u[1:-1][::-1]
    return ""
