"""Play the game second by second, with the body in a queue.

Insight: a move changes only the two ends of the snake, so nothing needs shifting along. The rest is
the order within a second: crash, head, tail, and the turn last of all.
Cost: each second searches a body of at most apples + 1 cells. Each of the turns + 1 straight runs
is shorter than the board.
"""

from __future__ import annotations

from collections import deque

UP, RIGHT, DOWN, LEFT = (-1, 0), (0, 1), (1, 0), (0, -1)
TURNED = {
    "L": {UP: LEFT, LEFT: DOWN, DOWN: RIGHT, RIGHT: UP},
    "D": {UP: RIGHT, RIGHT: DOWN, DOWN: LEFT, LEFT: UP},
}


def main() -> None:
    side = int(input())
    apples = set()
    for _ in range(int(input())):
        row, column = map(int, input().split())
        apples.add((row, column))
    turns = {}
    for _ in range(int(input())):
        second, letter = input().split()
        turns[int(second)] = letter
    print(second_of_crash(side, apples, turns))


def second_of_crash(side: int, apples: set[tuple[int, int]], turns: dict[int, str]) -> int:
    # Counting from 1, as the input does, leaves the apples where they are.
    lines = range(1, side + 1)
    row, column = 1, 1
    body = deque([(row, column)])
    heading = RIGHT
    second = 0
    while True:
        second += 1
        down, right = heading
        row, column = row + down, column + right
        head = (row, column)
        # The tail is still in place, so the head can hit it.
        if row not in lines or column not in lines or head in body:
            return second
        body.appendleft(head)
        if head in apples:
            apples.remove(head)
        else:
            body.pop()
        if second in turns:
            heading = TURNED[turns[second]][heading]


if __name__ == "__main__":
    main()
