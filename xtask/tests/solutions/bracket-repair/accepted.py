def split(w):
    depth = 0
    for i, c in enumerate(w):
        depth += 1 if c == "(" else -1
        if depth == 0:
            return w[: i + 1], w[i + 1 :]


def is_correct(w):
    stack = []
    for c in w:
        if c == "(":
            stack.append(c)
        elif stack:
            stack.pop()
        else:
            return False
    return True


def solution(p):
    if not p:
        return ""
    u, v = split(p)
    if is_correct(u):
        return u + solution(v)
    return "(" + solution(v) + ")" + "".join(")" if c == "(" else "(" for c in u[1:-1])
