from collections.abc import Iterator
from itertools import product
from random import Random

from grader import Cases
from grader.kinds import strategies
from grader.kinds.knights import Square

Board = tuple[int, int, Square]
# From these, Warnsdorff's rule meets no dead end however its ties go: no move order is unlucky.
ROOMY = [(5, 5, (2, 2)), (5, 6, (0, 1)), (6, 6, (1, 2)), (6, 7, (1, 3)), (6, 8, (2, 1))]
# From these, the rule meets dead ends, and the tour has to be found by backtracking.
TRICKY = [(3, 7, (0, 0)), (3, 7, (0, 2)), (3, 7, (1, 1))]


def images(rows: int, columns: int, start: Square) -> Iterator[Board]:
    """The board reflected and turned, so that every order of moves fares alike."""
    row, column = start
    for r, c in product(sorted({row, rows - 1 - row}), sorted({column, columns - 1 - column})):
        yield rows, columns, (r, c)
        yield columns, rows, (c, r)


def roaming(random: Random) -> tuple[int, int, Square, int]:
    rows, columns = (random.choice([1, 2, 3, 3, 4, 4, 5, 6, 7, 8]) for _ in range(2))
    start = random.randrange(rows), random.randrange(columns)
    return rows, columns, start, random.choice([0, 1, 1, 2, 2, 3, 3, 4])


cases = Cases()
cases.add("reachable", 3, 4, (0, 0), 1, public=True)
cases.add("reachable", 20, 20, (19, 10), 2)
cases.draw("reachable", calls=strategies.built(roaming), count=300)
cases.add("reachable", 2, 20, (1, 0), 8)
cases.add("reachable", 20, 20, (0, 0), 9, large=True, public=True)
cases.add("reachable", 20, 20, (7, 19), 40, large=True)

for rows, columns in product(range(1, 6), repeat=2):
    if rows * columns <= 12:
        for start in product(range(rows), range(columns)):
            cases.add("tour", rows, columns, start, public=rows <= columns)
cases.add("tour", 4, 4, (0, 0), public=True)
for board in [(4, 4, (2, 1)), (3, 5, (0, 0)), (5, 3, (2, 1)), (2, 8, (1, 3)), (1, 16, (0, 15))]:
    cases.add("tour", *board)
cases.add("tour", 4, 5, (0, 0))
for board in TRICKY:
    for image in images(*board):
        cases.add("tour", *image, public=image[0] == 3)
for board in ROOMY:
    for image in images(*board):
        cases.add("tour", *image, large=True, public=image == board)


@cases.feature("reachable")
def oblong(rows: int, columns: int) -> bool:
    """a board that is not square"""
    return rows != columns


@cases.feature("reachable")
def no_moves(moves: int) -> bool:
    """no moves"""
    return moves == 0


@cases.feature("reachable")
def several_moves(moves: int) -> bool:
    """three moves or more"""
    return moves >= 3


@cases.feature("tour")
def solvable(expected: list[Square] | None) -> bool:
    """a start that has a tour"""
    return expected is not None


@cases.feature("tour")
def unsolvable(expected: list[Square] | None) -> bool:
    """a start that has no tour"""
    return expected is None
