def solution(dirs):
    visited = [[False] * 11 for _ in range(11)]
    r, c, answer = 5, 5, 0
    visited[r][c] = True
    for d in dirs:
        nr, nc = r + (d == "D") - (d == "U"), c + (d == "R") - (d == "L")
        if 0 <= nr < 11 and 0 <= nc < 11:
            r, c = nr, nc
            answer += not visited[r][c]
            visited[r][c] = True
    return answer
