from collections import deque

n, m = map(int, input().split())
graph = [[] for _ in range(n + 1)]
indegree = [0] * (n + 1)
for _ in range(m):
    a, b = map(int, input().split())
    graph[b].append(a)
    indegree[a] += 1

queue = deque(i for i in range(1, n + 1) if indegree[i] == 0)
while queue:
    now = queue.popleft()
    print(now)
    for other in graph[now]:
        indegree[other] -= 1
        if indegree[other] == 0:
            queue.append(other)
