def solution(board, skill):
    for kind, r1, c1, r2, c2, degree in skill:
        sign = -1 if kind == 1 else 1
        for row in board[r1 : r2 + 1]:
            row[c1 : c2 + 1] = [hp + sign * degree for hp in row[c1 : c2 + 1]]
    destroyed = sum(hp < 0 for row in board for hp in row)
    return len(board) * len(board[0]) - destroyed
