from itertools import combinations
from typing import Any

Board = tuple[int, ...]


def attacks(board: Board) -> int:
    pairs = combinations(range(len(board)), 2)
    return sum(board[a] == board[b] or abs(board[a] - board[b]) == b - a for a, b in pairs)


def neighbours(board: Board) -> list[Board]:
    return [
        (*board[:column], row, *board[column + 1 :])
        for column in range(len(board))
        for row in range(len(board))
        if row != board[column]
    ]


def climb(board: Board) -> list[Board]:
    visited = [board]
    while True:
        best = min(neighbours(board), key=attacks, default=board)
        if attacks(best) >= attacks(board):
            return visited
        board = best
        visited.append(board)


def restarts(n: int, tries: int, random: Any) -> list[list[Board]]:
    climbs = []
    for _try in range(tries):
        start = tuple(random.randrange(n) for _ in range(n))
        climbs.append(climb(start))
        if attacks(climbs[-1][-1]) == 0:
            break
    return climbs
