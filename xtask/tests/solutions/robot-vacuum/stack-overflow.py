n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]


def clean(r, c, d):
    room[r][c] = 2
    for _ in range(4):
        d = (d + 3) % 4
        if room[r + dr[d]][c + dc[d]] == 0:
            return clean(r + dr[d], c + dc[d], d)
    if room[r - dr[d]][c - dc[d]] != 1:
        clean(r - dr[d], c - dc[d], d)


clean(r, c, d)
print(sum(row.count(2) for row in room))
