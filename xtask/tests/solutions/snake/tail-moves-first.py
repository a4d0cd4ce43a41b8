n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}
snake, dr, dc, t = [(1, 1)], 0, 1, 0
while True:
    t += 1
    r, c = snake[-1][0] + dr, snake[-1][1] + dc
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        snake.pop(0)
    if r in (0, n + 1) or c in (0, n + 1) or (r, c) in snake:
        break
    snake.append((r, c))
    if t in turns:
        dr, dc = (dc, -dr) if turns[t] == "D" else (-dc, dr)
print(t)
