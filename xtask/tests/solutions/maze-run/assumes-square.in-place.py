def solution(maps):
    side = len(maps)
    queue = [(0, 0)]
    for y, x in queue:
        for row, column in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if 0 <= row < side and 0 <= column < side and maps[row][column] == 1:
                maps[row][column] = maps[y][x] + 1
                queue.append((row, column))
    length = maps[side - 1][side - 1]
    return -1 if length == 1 else length
