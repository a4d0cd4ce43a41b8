n, m = map(int, input().split())
ahead = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    ahead[b].append(a)
placed = [False] * (n + 1)


def place(student):
    if not placed[student]:
        placed[student] = True
        for other in ahead[student]:
            place(other)
        print(student)


for student in range(n, 0, -1):
    place(student)
