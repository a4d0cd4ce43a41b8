INF = float("inf")


def bellman_ford(n, edges, start):
    dist = [INF] * (n + 1)
    dist[start] = 0
    for _ in range(n - 1):
        for c, d, f in edges:
            if dist[c] != INF and dist[c] + f < dist[d]:
                dist[d] = dist[c] + f
    return dist


def solution(n, s, a, b, fares):
    edges = fares + [[d, c, f] for c, d, f in fares]
    answer = INF
    for k in range(1, n + 1):
        dist = bellman_ford(n, edges, k)
        answer = min(answer, dist[s] + dist[a] + dist[b])
    return answer
