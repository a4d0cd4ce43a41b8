from collections import deque


def search():
    dist = [[0] * m for _ in range(n)]
    dist[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        y, x = queue.popleft()
        for ny, nx in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]:
            if 0 <= ny < n and 0 <= nx < m and grid[ny][nx] == 0 and dist[ny][nx] == 0:
                dist[ny][nx] = dist[y][x] + 1
                queue.append((ny, nx))
    return dist[-1][-1]


n, m = map(int, input().split())
grid = [list(map(int, input())) for _ in range(n)]
lengths = [search()]
for row in grid:
    for x in range(m):
        if row[x] == 1:
            row[x] = 0
            lengths.append(search())
            row[x] = 1
print(min((length for length in lengths if length), default=-1))
