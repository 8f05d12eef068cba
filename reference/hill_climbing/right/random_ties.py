import math
import random as dice
from collections import Counter


def attacks(board):
    lines = Counter((slope, row + slope * col) for col, row in enumerate(board) for slope in (-1, 0, 1))
    return sum(math.comb(queens, 2) for queens in lines.values())


def climb(board):
    n = len(board)
    scores = {b: attacks(b) for b in (board[:c] + (r,) + board[c + 1:] for c in range(n) for r in range(n))}
    low = min(scores.values())
    if low == scores[board]:
        return [board]
    return [board] + climb(dice.choice([b for b in scores if scores[b] == low]))


def restarts(n, tries, random):
    if tries == 0:
        return []
    path = climb(tuple([random.randint(0, n - 1) for _ in range(n)]))
    return [path] + (restarts(n, tries - 1, random) if attacks(path[-1]) else [])
