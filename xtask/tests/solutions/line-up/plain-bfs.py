from collections import deque

n, m = map(int, input().split())
graph = [[] for _ in range(n + 1)]
indegree = [0] * (n + 1)
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)
    indegree[b] += 1

queue = deque(i for i in range(1, n + 1) if indegree[i] == 0)
visited = set(queue)
while queue:
    now = queue.popleft()
    print(now, end=" ")
    for other in graph[now]:
        if other not in visited:
            visited.add(other)
            queue.append(other)
