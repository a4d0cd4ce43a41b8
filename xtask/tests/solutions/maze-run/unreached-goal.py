def solution(maps):
    queue = [(0, 0)]
    for y, x in queue:
        for ny, nx in [(y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)]:
            inside = 0 <= ny < len(maps) and 0 <= nx < len(maps[0])
            if inside and (ny, nx) != (0, 0) and maps[ny][nx] == 1:
                maps[ny][nx] = maps[y][x] + 1
                queue.append((ny, nx))
    return maps[-1][-1]
