n, m = map(int, input().split())
line = list(range(1, n + 1))
for _ in range(m):
    a, b = map(int, input().split())
    i, j = line.index(a), line.index(b)
    if i > j:
        line[i], line[j] = b, a
print(*line)
