n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}
snake, r, c, dr, dc, t = [(1, 1)], 1, 1, 0, 1, 0
while True:
    r, c, t = r + dr, c + dc, t + 1
    if not (0 <= r < n and 0 <= c < n) or (r, c) in snake:
        break
    snake = snake[(r, c) not in apples :] + [(r, c)]
    apples.discard((r, c))
    dr, dc = {"L": (-dc, dr), "D": (dc, -dr), None: (dr, dc)}[turns.get(t)]
print(t)
