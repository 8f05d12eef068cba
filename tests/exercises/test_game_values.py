"""Known values of the game exercises, and their rules against plainer ones."""

import itertools
import random
import runpy

import pytest
from support import failed

from grader.kinds.reversi import data_of, replay_match
from grader.runtime.inputs import reversi
from grader.runtime.inputs.in_a_row import Board, game

EMPTY = ".../.../..."
DIRECTIONS = [each for each in itertools.product((-1, 0, 1), repeat=2) if any(each)]


@pytest.fixture(scope="module")
def search(course):
    return runpy.run_path(str(course["game_search"].hidden / "solution.py"))


class Counted:
    """A state that counts those made from it, and keeps none."""

    def __init__(self, board, over, score, made):
        self.board, self.player, self.is_over = board, board.player, over
        self.score, self.made = score, made
        next(made)

    def evaluate(self):
        return self.score

    def successors(self):
        cells = self.board.cells()
        return [
            (move, Counted(Board(self.board.marked(cells[move])), over, score, self.made))
            for move, over, score in self.board.successors(self.score)
        ]


def test_tic_tac_toe_is_a_draw_with_549_946_nodes(search):
    made = itertools.count()
    assert search["minimax"](Counted(Board(EMPTY), False, 0, made), 9)[0] == 0
    assert next(made) == 549_946


def test_pruning_and_ordering_each_save_nodes_on_tic_tac_toe(search):
    plain, ordered = [], []
    assert search["alphabeta"](game(EMPTY, plain.append), 9)[0] == 0
    assert search["ordered"](game(EMPTY, ordered.append), 9)[0] == 0
    assert 2 * len(ordered) < len(plain) < 549_946 // 20


@pytest.mark.parametrize("size", [(3, 3), (4, 4), (4, 5), (6, 7)])
def test_states_agree_with_a_count_of_every_line(search, size):
    lots, length = random.Random(0), min(4, size[1])
    for _ in range(30):
        board = Board("/".join(["." * size[1]] * size[0]))
        state = game(board.text)
        while not state.is_over:
            move, state = lots.choice(state.successors())
            board = board.after([move])
            lines = ["".join(line) for line in search["lines"](board.text.split("/"), length)]
            won = ("X" * length in lines) - ("O" * length in lines)
            over = bool(won) or "." not in board.text
            score = 1000 * won if over else sum(x.count("X") - x.count("O") for x in lines)
            assert (state.is_over, state.evaluate()) == (over, score) == board.status()
        assert state.successors() == []


def test_marks_for_ordering_are_on_a_scale(course, grade):
    source = course["game_search"].solution()

    def points(order):
        result = grade(
            "game_search", source.replace("math.inf, best_first)", f"math.inf, {order})")
        )
        [check] = failed(result)
        assert check.name == "ordered.saves"
        return check.points

    only_for_x = "lambda node: (best_first if node.player == 'X' else as_listed)(node)"
    assert points("as_listed") == 0 < points(only_for_x) < 2


@pytest.mark.parametrize("seed", range(5))
def test_ordering_gets_full_marks_however_ties_are_broken(course, grade, seed):
    source = course["game_search"].solution()
    shuffled = source.replace("sorted(node.successors(),", "sorted(mixed(node.successors()),")
    mixed = f"import random\nrandom.seed({seed})\nmixed = lambda x: random.sample(x, len(x))\n"
    assert shuffled != source
    assert failed(grade("game_search", mixed + shuffled)) == []


def test_move_sequences_from_the_reversi_opening():
    level, counts = [reversi.position()], []
    for _ in range(6):
        level = [now.play(move) for now in level for move in now.moves]
        counts.append(len(level))
    assert counts == [4, 12, 56, 244, 1_396, 8_200]


def discs_turned(discs, square, player):
    turned = set()
    for down, right in DIRECTIONS:
        run = [(square[0] + far * down, square[1] + far * right) for far in range(1, 9)]
        theirs = list(itertools.takewhile(lambda at: discs.get(at, player) != player, run))
        if discs.get(run[len(theirs)]) == player:
            turned.update(theirs)
    return turned


def test_reversi_rules_agree_with_a_walk_over_the_squares():
    lots, squares, passes = random.Random(0), list(itertools.product(range(8), repeat=2)), 0
    for _ in range(12):
        now, discs = reversi.position(), {(3, 3): "O", (3, 4): "X", (4, 3): "X", (4, 4): "O"}
        while not now.is_over:
            legal = [
                at for at in squares if at not in discs and discs_turned(discs, at, now.player)
            ]
            assert list(now.moves) == legal
            if move := lots.choice(legal or [None]):
                discs |= dict.fromkeys([move, *discs_turned(discs, move, now.player)], now.player)
            passes += not move
            now = reversi.position(data_of(now.play(move)))
            assert "".join(now.board) == "".join(discs.get(at, ".") for at in squares)
    assert passes


@pytest.mark.parametrize("move", [None, (0, 0), (3, 3), (-6, 3), (2, 3, 0), "23", {2, 3}, [[], 1]])
def test_an_illegal_reversi_move_is_refused(move):
    assert not reversi.is_legal(reversi.position(), move)
    with pytest.raises(ValueError, match="not a legal move"):
        reversi.position().play(move)


def test_the_budget_is_shared_by_all_that_follow_and_ends_with_the_turn():
    kept = []

    def player(position, budget):
        kept.append(position.play((2, 3)).play((2, 2)))
        return position.plays_left

    assert reversi.referee(player, reversi.OPENING, 5) == 3
    with pytest.raises(TimeoutError):
        kept[0].play(kept[0].moves[0])
    with pytest.raises(TimeoutError):
        reversi.referee(player, reversi.OPENING, 1)


def test_a_claim_to_have_won_a_match_is_not_believed():
    match = replay_match({"against": "random", "seed": 1}, {"discs": [(64, 0)] * 12, "moves": []})
    assert match.won == 0
    assert "not a legal move" in match.fault


@pytest.mark.parametrize(
    "choice",
    [
        "moves[0]",
        "moves[-1]",
        "random.choice(moves)",
        "max(moves[:budget] or moves[:1], key=lambda m: budget and now.play(m).count(now.player))",
    ],
    ids=["first", "last", "random", "greedy"],
)
def test_a_reversi_player_without_search_earns_only_the_marks_for_legal_moves(grade, choice):
    source = f"""import random
def choose_move(now, budget):
    moves = now.moves
    return {choice} if moves else None
"""
    assert grade("reversi", source).score == 3
