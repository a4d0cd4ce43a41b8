def solution(board, skill):
    destroyed = set()
    for kind, r1, c1, r2, c2, degree in skill:
        for r in range(r1, r2 + 1):
            for c in range(c1, c2 + 1):
                board[r][c] += degree if kind == 2 else -degree
                if board[r][c] <= 0:
                    destroyed.add((r, c))
    return len(board) * len(board[0]) - len(destroyed)
