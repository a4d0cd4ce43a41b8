from itertools import accumulate


def solution(board, skill):
    diff = [[0] * (len(board[0]) + 1) for _ in range(len(board) + 1)]
    for kind, r1, c1, r2, c2, degree in skill:
        d = -degree if kind == 1 else degree
        diff[r1][c1] += d
        diff[r1][c2 + 1] -= d
        diff[r2 + 1][c1] -= d
    columns = [list(accumulate(column)) for column in zip(*map(accumulate, diff))]
    return sum(hp + columns[c][r] > 0 for r, row in enumerate(board) for c, hp in enumerate(row))
