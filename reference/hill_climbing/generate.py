from random import Random

from hypothesis import strategies as st

from grader import Cases
from grader.kinds import strategies
from grader.kinds.queens import Board, outlook

SOLVED = [(0,), (1, 3, 0, 2), (0, 2, 4, 1, 3), (1, 3, 5, 0, 2, 4), (0, 4, 7, 5, 2, 6, 1, 3)]
# From Russell and Norvig: a board with 17 attacking pairs, and a local optimum with 1.
TEXTBOOK = [(4, 5, 6, 3, 4, 5, 6, 5), (7, 2, 6, 3, 1, 4, 0, 5)]


def boards(*sizes: int) -> st.SearchStrategy[Board]:
    def make(random: Random) -> Board:
        n = random.choice(sizes)
        spread = random.random() < 0.3  # One queen a row is often a local optimum already.
        return tuple(random.sample(range(n), n) if spread else random.choices(range(n), k=n))

    return strategies.built(make)


cases = Cases()
for board in [*SOLVED, *TEXTBOOK, (1, 3, 0, 0), (0, 0, 0, 0), (0, 2, 1)]:
    cases.add("attacks climb", board, public=True)
cases.add("attacks climb", (7,) * 8)
cases.draw("attacks", boards(*range(2, 9)), count=200)
cases.draw("climb", boards(2, 3, 4, 4, 4, 5, 5), count=250)
cases.draw("climb", boards(6, 7, 8), count=8)

seeds = st.integers(0, 999)
cases.add("restarts", 3, 2, 1, public=True)
cases.add("restarts", 1, 20, 1, public=True)
cases.add("restarts", 2, 20, 5)
cases.draw("restarts", st.sampled_from([2, 3, 4, 4, 4, 5]), st.integers(1, 4), seeds, count=100)
cases.add("restarts", 8, 20, 3, large=True)


@cases.feature("attacks")
def three_in_a_row(board: Board) -> bool:
    """three queens in one row"""
    return any(board.count(row) > 2 for row in board)


@cases.feature("climb")
def plateau(expected: list[Board]) -> bool:
    """a climb that ends beside an equally good board"""
    view = outlook(expected[-1])
    return view.pairs in view.after.values()


@cases.feature("climb")
def stuck(expected: list[Board]) -> bool:
    """a board that no move improves"""
    return len(expected) == 1


@cases.feature("climb")
def long_climb(expected: list[Board]) -> bool:
    """a climb of several steps"""
    return len(expected) > 2


@cases.feature("restarts")
def never_solved(expected: list[list[Board]]) -> bool:
    """tries that may all fail"""
    return outlook(expected[-1][-1]).pairs > 0


@cases.feature("restarts")
def solved_early(tries: int, expected: list[list[Board]]) -> bool:
    """a solution with tries to spare"""
    return len(expected) < tries
