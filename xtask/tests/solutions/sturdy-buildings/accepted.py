def solution(board, skill):
    n, m = len(board), len(board[0])
    total = [[0] * (m + 2) for _ in range(n + 2)]
    for kind, r1, c1, r2, c2, degree in skill:
        amount = degree if kind == 2 else -degree
        total[r1 + 1][c1 + 1] += amount
        total[r1 + 1][c2 + 2] -= amount
        total[r2 + 2][c1 + 1] -= amount
        total[r2 + 2][c2 + 2] += amount
    answer = 0
    for r in range(1, n + 1):
        for c in range(1, m + 1):
            total[r][c] += total[r - 1][c] + total[r][c - 1] - total[r - 1][c - 1]
            if board[r - 1][c - 1] + total[r][c] > 0:
                answer += 1
    return answer
