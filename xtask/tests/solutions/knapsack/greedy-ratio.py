n, k = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]
items.sort(key=lambda item: item[1] / item[0], reverse=True)
total = 0
for w, v in items:
    if w <= k:
        k -= w
        total += v
print(total)
