"""Double every coordinate, then search breadth-first along the outline.

Insight: two points of the outline can be one unit apart with a gap or solid land between them. Once
the coordinates are doubled, the stretch between them has a point of its own, so neighbours on the
outline really are joined by it. A courtyard's rim is then never reached.
Cost: each point of the doubled outline is visited once, and its neighbours are compared with every
rectangle.
"""

from __future__ import annotations

from collections import deque

SCALE = 2


def solution(
    rectangle: list[list[int]], characterX: int, characterY: int, itemX: int, itemY: int
) -> int:
    doubled = [[SCALE * value for value in corners] for corners in rectangle]
    start = (SCALE * characterX, SCALE * characterY)
    item = (SCALE * itemX, SCALE * itemY)

    steps = {start: 0}
    queue = deque([start])
    while item not in steps:
        x, y = queue.popleft()
        for point in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if point not in steps and is_on_outline(doubled, *point):
                steps[point] = steps[x, y] + 1
                queue.append(point)
    return steps[item] // SCALE


def is_on_outline(rectangles: list[list[int]], x: int, y: int) -> bool:
    """In some rectangle, but strictly inside none. The order of the rectangles cannot matter."""
    touches = [x1 <= x <= x2 and y1 <= y <= y2 for x1, y1, x2, y2 in rectangles]
    inside = [x1 < x < x2 and y1 < y < y2 for x1, y1, x2, y2 in rectangles]
    return any(touches) and not any(inside)
