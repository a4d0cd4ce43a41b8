n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
ways = [(-1, 0), (0, 1), (1, 0), (0, -1)]
done = set()
while not room[r][c]:
    done.add((r, c))
    for _ in range(4):
        d = (d + 1) % 4
        y, x = r + ways[d][0], c + ways[d][1]
        if not room[y][x] and (y, x) not in done:
            r, c = y, x
            break
    else:
        r, c = r - ways[d][0], c - ways[d][1]
print(len(done))
