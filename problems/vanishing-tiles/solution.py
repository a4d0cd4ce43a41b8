"""Try every game, and let each player choose the length that suits them.

Insight: whoever makes the last move wins, so the number of moves left also says who wins: odd for
the player to move, even for the other. Take the shortest win, or else the longest loss.
Cost: every game is played out. Each has under 25 moves, with at most three choices after a player's
first, and most end early: a full board has about 130,000 positions.
"""

from __future__ import annotations


def solution(board: list[list[int]], aloc: list[int], bloc: list[int]) -> int:
    # In a set of tiles, a place off the board is just another gap.
    tiles = {(y, x) for y, row in enumerate(board) for x, cell in enumerate(row) if cell}

    def moves_left(mover: tuple[int, int], waiter: tuple[int, int]) -> int:
        if mover not in tiles:
            return 0
        y, x = mover
        tiles.remove(mover)
        lengths = []
        for target in (y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1):
            if target in tiles:
                # The players change roles, so that one function can play for both.
                lengths.append(1 + moves_left(waiter, target))
        # The caller has other moves to try, on the board as it was.
        tiles.add(mover)
        wins = [length for length in lengths if length % 2 == 1]
        return min(wins) if wins else max(lengths, default=0)

    return moves_left((aloc[0], aloc[1]), (bloc[0], bloc[1]))
