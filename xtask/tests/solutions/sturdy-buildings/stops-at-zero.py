def solution(board, skill):
    for kind, r1, c1, r2, c2, degree in skill:
        for r in range(r1, r2 + 1):
            for c in range(c1, c2 + 1):
                if kind == 1:
                    board[r][c] = max(0, board[r][c] - degree)
                else:
                    board[r][c] += degree
    return sum(len(row) - row.count(0) for row in board)
