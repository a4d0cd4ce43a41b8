from heapq import heappop, heappush


def solution(board):
    side = len(board)
    best, heap = {}, [(0, 0, 0, None)]
    while True:
        cost, y, x, before = heappop(heap)
        if y == x == side - 1:
            return cost
        for step in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            row, column = y + step[0], x + step[1]
            total = cost + (100 if before in (None, step) else 600)
            is_free = 0 <= row < side and 0 <= column < side and not board[row][column]
            if is_free and total <= best.get((row, column), total):
                best[row, column] = total
                heappush(heap, (total, row, column, step))
