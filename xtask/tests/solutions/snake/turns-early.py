n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}
entered = {(1, 1): 0}
y, x, d, length = 1, 1, 1, 1
for t in range(1, 20000):
    d = (d + {"L": 3, "D": 1}.get(turns.get(t), 0)) % 4
    y, x = y + [-1, 0, 1, 0][d], x + [0, 1, 0, -1][d]
    if not (0 < y <= n and 0 < x <= n) or entered.get((y, x), -999) >= t - length:
        print(t)
        break
    entered[y, x] = t
    length += (y, x) in apples
    apples.discard((y, x))
