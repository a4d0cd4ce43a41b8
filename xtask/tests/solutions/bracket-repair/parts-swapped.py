def solution(p):
    if not p:
        return ""
    cut = 2
    while p[:cut].count("(") != p[:cut].count(")"):
        cut += 2
    u, v = p[:cut], p[cut:]
    if u[0] == "(":
        return u + solution(v)
    return "(" + u[1:-1].translate(str.maketrans("()", ")(")) + ")" + solution(v)
