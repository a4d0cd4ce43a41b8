n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]
room[r][c] = 1
count, turns = 1, 0
while True:
    d = (d - 1) % 4
    turns += 1
    if room[r + dr[d]][c + dc[d]] == 0:
        r, c = r + dr[d], c + dc[d]
        room[r][c] = 1
        count, turns = count + 1, 0
    elif turns == 4:
        if room[r - dr[d]][c - dc[d]] == 1:
            break
        r, c, turns = r - dr[d], c - dc[d], 0
print(count)
