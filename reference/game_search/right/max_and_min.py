# MAX-VALUE and MIN-VALUE as separate methods, with ties in the ordering going to the centre.
from collections import Counter, namedtuple

INF = float("inf")
Result = namedtuple("Result", "value move")


def open_lines(rows, length):
    strips = {}
    for r, row in enumerate(rows):
        for c, mark in enumerate(row):
            for key in (("row", r), ("column", c), ("down", r - c), ("up", r + c)):
                strips[key] = strips.get(key, "") + mark
    tally = Counter()
    for strip in strips.values():
        for player, blocker in ("XO", "OX"):
            tally[player] += sum(max(0, len(run) - length + 1) for run in strip.split(blocker))
    return tally["X"] - tally["O"]


class Searcher:
    def __init__(self, prune=True, sort=False):
        self.prune, self.sort = prune, sort

    def children(self, state, sign):
        pairs = state.successors()
        if self.sort:
            pairs.sort(key=lambda pair: (sign * pair[1].evaluate(), abs(pair[0] - 3)))
        return pairs

    def max_value(self, state, depth, alpha, beta):
        if depth == 0 or not state.successors():
            return Result(state.evaluate(), None)
        best = Result(-INF, None)
        for move, child in self.children(state, -1):
            value = self.min_value(child, depth - 1, alpha, beta).value
            if value > best.value:
                best, alpha = Result(value, move), max(alpha, value)
            if self.prune and best.value >= beta:
                break
        return best

    def min_value(self, state, depth, alpha, beta):
        if depth == 0 or not state.successors():
            return Result(state.evaluate(), None)
        best = Result(INF, None)
        for move, child in self.children(state, 1):
            value = self.max_value(child, depth - 1, alpha, beta).value
            if value < best.value:
                best, beta = Result(value, move), min(beta, value)
            if self.prune and best.value <= alpha:
                break
        return best

    def run(self, state, depth):
        start = self.max_value if state.player == "X" else self.min_value
        return start(state, depth, -INF, INF)


def minimax(state, depth):
    return Searcher(prune=False).run(state, depth)


def alphabeta(state, depth):
    return Searcher().run(state, depth)


def ordered(state, depth):
    return Searcher(sort=True).run(state, depth)
