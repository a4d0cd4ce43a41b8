def solution(board, skill):
    for kind, r1, c1, r2, c2, degree in skill:
        for r in range(r1, r2 + 1):
            for c in range(c1, c2 + 1):
                board[r][c] += degree if kind == 2 else -degree
    return sum(cell > 0 for row in board for cell in row)
