"""Count the new lines that end at a point which is already drawn.

Insight: the drawing is always in one piece, so a new line to an old point closes exactly one room,
and a line to a new point closes none (Euler's formula). That needs lines to meet only at points, so
each arrow is taken as two half steps, which puts a point where diagonals cross.
Cost: 2n half steps, each with a few look-ups in a hash set.
"""

from __future__ import annotations

# Clockwise from the top, as the arrows are numbered.
STEPS = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


def solution(arrows: list[int]) -> int:
    pen = (0, 0)
    # Sets and not a grid, since the pen may go 100,000 steps in any direction.
    points = {pen}
    lines = set()
    rooms = 0
    for arrow in arrows:
        right, up = STEPS[arrow]
        for _ in range(2):
            end = (pen[0] + right, pen[1] + up)
            # The same from either end, so that it is known again when the pen goes back over it.
            line = (min(pen, end), max(pen, end))
            if end in points and line not in lines:
                rooms += 1
            points.add(end)
            lines.add(line)
            pen = end
    return rooms
