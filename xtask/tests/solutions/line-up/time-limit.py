n, m = map(int, input().split())
graph = [[] for _ in range(n + 1)]
indegree = [0] * (n + 1)
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)
    indegree[b] += 1

placed = [False] * (n + 1)
for _ in range(n):
    for i in range(1, n + 1):
        if not placed[i] and indegree[i] == 0:
            placed[i] = True
            print(i, end=" ")
            for other in graph[i]:
                indegree[other] -= 1
            break
