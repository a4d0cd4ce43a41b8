def solution(m, n, puddles):
    wet = {(x - 1, y - 1) for x, y in puddles}
    ways = [1] + [0] * (m - 1)
    for y in range(n):
        for x in range(m):
            if (x, y) in wet:
                ways[x] = 0
            elif x > 0:
                ways[x] += ways[x - 1]
    return ways[-1] % 1_000_000_007
