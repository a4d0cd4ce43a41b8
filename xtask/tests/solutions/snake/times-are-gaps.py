n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {int(x): c for x, c in (input().split() for _ in range(int(input())))}


def play():
    snake, dy, dx, t = [(1, 1)], 0, 1, 0
    for seconds, letter in [*turns.items(), (n, "L")]:
        for _ in range(seconds):
            t += 1
            head = (snake[-1][0] + dy, snake[-1][1] + dx)
            if 0 in head or n + 1 in head or head in snake:
                return t
            snake.append(head)
            if head not in apples:
                del snake[0]
            apples.discard(head)
        dy, dx = (-dx, dy) if letter == "L" else (dx, -dy)


print(play())
