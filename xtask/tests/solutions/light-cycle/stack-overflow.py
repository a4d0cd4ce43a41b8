def solution(grid):
    lit = set()

    def follow(y, x, dy, dx):
        if (y, x, dy, dx) in lit:
            return 0
        lit.add((y, x, dy, dx))
        dy, dx = {"S": (dy, dx), "L": (-dx, dy), "R": (dx, -dy)}[grid[y][x]]
        return 1 + follow((y + dy) % len(grid), (x + dx) % len(grid[0]), dy, dx)

    ways = [(0, 1), (0, -1), (1, 0), (-1, 0)]
    cells = [(y, x) for y in range(len(grid)) for x in range(len(grid[0]))]
    return sorted(filter(None, (follow(*cell, *way) for cell in cells for way in ways)))
