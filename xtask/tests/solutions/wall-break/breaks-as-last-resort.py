from collections import deque


def search(n, m, grid):
    dist = [[[0, 0] for _ in range(m)] for _ in range(n)]
    dist[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    while queue:
        y, x, broken = queue.popleft()
        for dy, dx in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            ny, nx = y + dy, x + dx
            if 0 <= ny < n and 0 <= nx < m:
                after = broken + grid[ny][nx]
                if after <= 1 and dist[ny][nx][after] == 0:
                    dist[ny][nx][after] = dist[y][x][broken] + 1
                    queue.append((ny, nx, after))
    return dist[-1][-1][0] or dist[-1][-1][1] or -1


n, m = map(int, input().split())
grid = [list(map(int, input())) for _ in range(n)]
print(search(n, m, grid))
