n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]
answer = 0
while room[r][c] != 1:
    room[r][c] = 2
    answer += 1
    for _ in range(4):
        d = (d + 3) % 4
        if room[r + dr[d]][c + dc[d]] == 0:
            r += dr[d]
            c += dc[d]
            break
    else:
        r -= dr[d]
        c -= dc[d]
print(answer)
