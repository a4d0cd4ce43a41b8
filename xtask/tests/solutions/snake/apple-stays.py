n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}
snake, dy, dx, t = [(1, 1)], 0, 1, 1
y, x = 1, 2
while 1 <= y <= n and 1 <= x <= n and (y, x) not in snake:
    snake.insert(0, (y, x))
    if (y, x) not in apples:
        snake.pop()
    if t in turns:
        dy, dx = (-dx, dy) if turns[t] == "L" else (dx, -dy)
    y, x, t = y + dy, x + dx, t + 1
print(t)
