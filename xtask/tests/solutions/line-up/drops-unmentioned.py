from collections import defaultdict, deque

n, m = map(int, input().split())
graph = defaultdict(list)
indegree = {}
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)
    indegree.setdefault(a, 0)
    indegree[b] = indegree.get(b, 0) + 1

queue = deque(i for i in indegree if indegree[i] == 0)
while queue:
    now = queue.popleft()
    print(now, end=" ")
    for other in graph[now]:
        indegree[other] -= 1
        if indegree[other] == 0:
            queue.append(other)
