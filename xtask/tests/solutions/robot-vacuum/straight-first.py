n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]
while room[r][c] != 1:
    room[r][c] = -1
    dirty = [i % 4 for i in range(d, d - 4, -1) if room[r + dr[i % 4]][c + dc[i % 4]] == 0]
    d, step = (dirty[0], 1) if dirty else (d, -1)
    r, c = r + step * dr[d], c + step * dc[d]
print(sum(row.count(-1) for row in room))
