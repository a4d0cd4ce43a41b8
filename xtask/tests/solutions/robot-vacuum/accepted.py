n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]
cleaned = 0
while room[r][c] != 1:
    if room[r][c] == 0:
        room[r][c] = 2
        cleaned += 1
    if any(room[r + dr[i]][c + dc[i]] == 0 for i in range(4)):
        d = (d + 3) % 4
        if room[r + dr[d]][c + dc[d]] == 0:
            r, c = r + dr[d], c + dc[d]
    else:
        r, c = r - dr[d], c - dc[d]
print(cleaned)
