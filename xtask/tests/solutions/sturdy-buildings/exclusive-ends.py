def solution(board, skill):
    n, m = len(board), len(board[0])
    diff = [[0] * m for _ in range(n)]
    for kind, r1, c1, r2, c2, degree in skill:
        d = -degree if kind == 1 else degree
        for r, c, sign in (r1, c1, 1), (r1, c2, -1), (r2, c1, -1), (r2, c2, 1):
            diff[r][c] += sign * d
    above, answer = [0] * m, 0
    for r in range(n):
        running = 0
        for c in range(m):
            running += diff[r][c]
            above[c] += running
            answer += board[r][c] + above[c] > 0
    return answer
