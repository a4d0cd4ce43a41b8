STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
TURNS = {"S": 0, "R": 1, "L": -1}


def solution(grid):
    rows, columns = len(grid), len(grid[0])
    seen = [[[False] * 4 for _ in row] for row in grid]
    lengths = []
    for top in range(rows):
        for left in range(columns):
            for first in range(4):
                y, x, way, length = top, left, first, 0
                while not seen[y][x][way]:
                    seen[y][x][way] = True
                    length += 1
                    y, x = (y + STEPS[way][0]) % rows, (x + STEPS[way][1]) % columns
                    way = (way + TURNS[grid[y][x]]) % 4
                if length:
                    lengths.append(length)
    return sorted(lengths)
