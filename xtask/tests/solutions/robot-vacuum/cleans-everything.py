n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
queue = [(r, c)]
room[r][c] = 2
for y, x in queue:
    for ny, nx in (y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1):
        if room[ny][nx] == 0:
            room[ny][nx] = 2
            queue.append((ny, nx))
print(len(queue))
