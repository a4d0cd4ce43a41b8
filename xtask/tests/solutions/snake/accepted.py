from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}
steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
body, way, second = deque([(1, 1)]), 0, 0
while True:
    second += 1
    head = (body[-1][0] + steps[way][0], body[-1][1] + steps[way][1])
    if min(head) < 1 or max(head) > n or head in body:
        break
    body.append(head)
    if head in apples:
        apples.remove(head)
    else:
        body.popleft()
    if second in turns:
        way = (way + (1 if turns[second] == "D" else -1)) % 4
print(second)
