import functools
import itertools


class Board:
    def __init__(self, rows, columns):
        self.squares = frozenset(itertools.product(range(rows), range(columns)))
        self.around = functools.cache(self.around)

    def around(self, square):
        r, c = square
        return self.squares & {(r + a * x, c + b * (3 - x)) for a in (1, -1) for b in (1, -1) for x in (1, 2)}

    def tours(self, square, left):
        if not left:
            yield [square]
        for to in sorted(self.around(square) & left, key=lambda s: (len(self.around(s) & left), -s[1], s)):
            for rest in self.tours(to, left - {to}):
                yield [square] + rest


def reachable(rows, columns, start, moves):
    board, spare = Board(rows, columns), {}

    def visit(square, left):
        if left > spare.get(square, -1):
            spare[square] = left
            for to in board.around(square):
                visit(to, left - 1)

    visit(start, moves)
    return set(spare)


def tour(rows, columns, start):
    board = Board(rows, columns)
    return next(board.tours(start, board.squares - {start}), None)
