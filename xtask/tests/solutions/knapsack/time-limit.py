n, k = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]


def search(start, weight, value):
    best = value
    for i in range(start, n):
        w, v = items[i]
        if weight + w <= k:
            best = max(best, search(i + 1, weight + w, value + v))
    return best


print(search(0, 0, 0))
