from collections.abc import Callable
from random import Random
from typing import Any

from grader import Cases
from grader.kinds import strategies
from grader.runtime.inputs.in_a_row import WIN, Board, GameState, game

from .explain import windows

CUT_ON_EQUALITY = True
BOTH = "minimax alphabeta"
Call = tuple[str, int]


def empty(height: int, width: int) -> str:
    return "/".join(["." * width] * height)


cases = Cases()
cases.add("open_lines", [".O.", ".X.", "..."], 3, public=True)
cases.add("open_lines", ["..XX..O"], 4, public=True)
cases.add("open_lines", ["X"], 2)
cases.add("open_lines", ["X..O.X..", "..X...O."] * 4, 5)
for call in [(empty(3, 3), 1), ("XXX/OO./...", 3), ("...../...../OO.../XXX..", 2)]:
    cases.add(BOTH, *call, public=True)
cases.add(BOTH, "XX./.O./...", 7, large=True, public=True)
cases.add(BOTH, "XOX/XOO/OXX", 9)
cases.add(BOTH, empty(6, 7), 4, large=True)


def marks(random: Random) -> tuple[list[str], int]:
    length = random.choice([2, 3, 3, 3, 4, 4, 5])
    height, width = (random.randint(1, random.choice([3, 5, 8])) for _ in range(2))
    if random.random() < 0.7:
        height, width = max(height, length), max(width, length)
    weights = [1, 1, random.choice([0, 1, 2, 4, 8])]
    return ["".join(random.choices("XO.", weights, k=width)) for _ in range(height)], length


def played(random: Random, height: int, width: int) -> list[str]:
    """The boards of one game played at random. In most, both players put off winning."""
    board, patient = Board(empty(height, width)), random.random() < 0.7
    texts = [board.text]
    while not board.status()[0]:
        quiet = [move for move, over, _ in board.successors(0) if not over]
        board = board.after([random.choice((patient and quiet) or list(board.cells()))])
        texts.append(board.text)
    return texts


def is_small(node: GameState, depth: int, most: int) -> bool:
    """Whether a search with no pruning makes at most that many states."""
    level = [node]
    for _ in range(depth):
        level = [child for each in level for _, child in each.successors()]
        if (most := most - len(level)) < 0:
            return False
    return True


def searches(depths: list[int], most: int) -> Callable[[Random], Call]:
    def make(random: Random) -> Call:
        size = random.choice([(3, 3), (3, 3), (3, 3), (4, 4), (4, 4), (4, 5), (6, 7)])
        depth = random.choice(depths)
        while True:
            texts = played(random, *size)
            # Two levels and more show nothing on a board that is about to fill.
            text = random.choice(texts if depth < 2 or random.random() < 0.1 else texts[:-3])
            if is_small(game(text), depth, most):
                return text, depth
            depth -= random.random() < 0.1

    return make


def is_halved(text: str, depth: int) -> bool:
    """Whether ordering by the evaluation saves half, however its ties are broken."""
    root = game(text)
    target = len(windows(root, depth, CUT_ON_EQUALITY)[1]) // 2
    lots = Random(0)

    def expanded(tie: Callable[[int], float]) -> int:
        def order(node: GameState) -> list[tuple[int, GameState]]:
            sign = -1 if node.player == "X" else 1
            return sorted(node.successors(), key=lambda p: (sign * p[1].evaluate(), tie(p[0])))

        return len(windows(root, depth, False, order)[1])

    ties = [float, lambda move: -move, *[lambda _: lots.random()] * 12]
    return all(expanded(tie) <= 0.9 * target for tie in ties)


def orderable(depth: int) -> Callable[[Random], Call]:
    def make(random: Random) -> Call:
        while True:
            text = random.choice(played(random, *random.choice([(6, 7), (5, 6)]))[:-1][:16])
            if is_halved(text, depth):
                return text, depth

    return make


cases.draw("open_lines", calls=strategies.built(marks), count=150)
cases.draw(BOTH, calls=strategies.built(searches([0, 1, 1, 2], 60)), count=45)
cases.draw("minimax", calls=strategies.built(searches([2, 3, 3, 4, 9], 90)), count=70)
cases.draw("alphabeta", calls=strategies.built(searches([3, 3, 4, 4, 5, 9], 350)), count=80)
cases.draw("ordered", calls=strategies.built(orderable(3)), count=12)
cases.draw("ordered", calls=strategies.built(orderable(4)), count=3, large=True)
cases.draw("ordered", calls=strategies.built(orderable(5)), count=1, large=True)


@cases.feature("open_lines")
def oblong(rows: list[str]) -> bool:
    """a board that is not square"""
    return len(rows) != len(rows[0])


@cases.feature("open_lines")
def overlapping(rows: list[str], length: int) -> bool:
    """a board longer than a line"""
    return max(len(rows), len(rows[0])) > length


@cases.feature("open_lines")
def narrow(rows: list[str], length: int) -> bool:
    """a board with a side shorter than a line"""
    return min(len(rows), len(rows[0])) < length


@cases.feature(f"{BOTH} ordered")
def min_to_move(state: str) -> bool:
    """O to move"""
    return Board(state).player == "O"


@cases.feature(BOTH)
def no_depth(depth: int) -> bool:
    """a depth of 0"""
    return depth == 0


@cases.feature(BOTH)
def finished(state: str) -> bool:
    """a game that is already over"""
    return game(state).is_over


@cases.feature(BOTH)
def lost(state: str, facts: dict[str, Any]) -> bool:
    """a state in which every move loses"""
    return set(facts["moves"].values()) == {-WIN if Board(state).player == "X" else WIN}


@cases.feature(BOTH)
def move_zero(expected: tuple[int, int | None], facts: dict[str, Any]) -> bool:
    """0 as the only best move"""
    return [move for move, value in facts["moves"].items() if value == expected[0]] == [0]
