n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}
board = [[0] * (n + 1) for _ in range(n + 1)]
for r, c in apples:
    board[r][c] = 1
board[0][0] = 2
snake, r, c, dr, dc, t = [(0, 0)], 0, 0, 0, 1, 1
while 0 <= r + dr < n and 0 <= c + dc < n and board[r + dr][c + dc] != 2:
    r, c = r + dr, c + dc
    if board[r][c] == 0:
        y, x = snake.pop(0)
        board[y][x] = 0
    board[r][c] = 2
    snake.append((r, c))
    if t in turns:
        dr, dc = (dc, -dr) if turns[t] == "D" else (-dc, dr)
    t += 1
print(t)
