from itertools import product


def solution(grid):
    height, width = len(grid), len(grid[0])
    lit, answer = set(), []
    for beam in product(range(height), range(width), [(0, 1), (0, -1), (1, 0), (-1, 0)]):
        before = len(lit)
        while beam not in lit:
            lit.add(beam)
            y, x, (dy, dx) = beam
            dy, dx = {"S": (dy, dx), "L": (-dx, dy), "R": (dx, -dy)}[grid[y][x]]
            beam = (y + dy) % height, (x + dx) % width, (dy, dx)
        if len(lit) > before:
            answer.append(len(lit) - before)
    return sorted(set(answer))
