from collections.abc import Callable
from random import Random
from typing import Any

from hypothesis import strategies as st

from grader import Cases
from grader.kinds import strategies
from grader.kinds.reversi import data_of
from grader.runtime.inputs import reversi as rules
from grader.runtime.inputs.reversi import Position

from .explain import BUDGET, ENDGAME, empty_squares, levels, results

NAME = "choose_move"
CORNERED = "OX....../......../......../......../......../......../......../........"

cases = Cases()
for data in (rules.OPENING, ("O", CORNERED), ("X", CORNERED)):
    for budget in (0, 1, BUDGET):
        cases.add(NAME, data, budget, public=True)
# A match has luck in it, so students get the very ones that are marked.
for opponent in ("random", "greedy"):
    cases.add(NAME, {"against": opponent, "seed": 1}, BUDGET, large=True, public=True)


def positions(wanted: Callable[[Position], Any]) -> st.SearchStrategy[tuple[str, str]]:
    """Positions from games played at random."""

    def make(random: Random) -> tuple[str, str]:
        while True:
            now, game = rules.position(), []
            while not now.is_over:
                game.append(now)
                now = now.play(random.choice(now.moves or [None]))
            if found := list(filter(wanted, game)):
                return data_of(random.choice(found))

    return strategies.built(make)


def matters(now: Position) -> bool:
    """An endgame in which one move does better than another."""
    if empty_squares(now) > ENDGAME:
        return False
    return len(set((results(data_of(now), BUDGET) or {}).values())) > 1


def has_pass_ahead(now: Position) -> bool:
    return any(not (each.moves or each.is_over) for level in levels(now) for each in level)


def stuck(now: Position) -> bool:
    return not now.moves


def deep_and_matters(now: Position) -> bool:
    return empty_squares(now) >= ENDGAME - 1 and matters(now) and has_pass_ahead(now)


full, short = st.just(BUDGET), st.sampled_from([0, 0, 1, 2, 3, 5, 8, 13, 30])
cases.draw(NAME, positions(lambda now: True), full, count=15)
cases.draw(NAME, positions(stuck), full | short, count=25)
cases.draw(NAME, positions(lambda now: len(now.moves) == 1), full | short, count=15)
cases.draw(NAME, positions(lambda now: True), short, count=30)
cases.draw(NAME, positions(lambda now: empty_squares(now) <= ENDGAME), short, count=15)
cases.draw(NAME, positions(matters), full, count=40)
cases.draw(NAME, positions(deep_and_matters), full, count=80)


@cases.feature(NAME)
def must_pass(position: Any) -> bool:
    """a player who must pass"""
    return not isinstance(position, dict) and stuck(rules.position(position))


@cases.feature(NAME)
def white(position: Any) -> bool:
    """White to move"""
    return not isinstance(position, dict) and position[0] == "O"


@cases.feature(NAME)
def black(position: Any) -> bool:
    """Black to move"""
    return not isinstance(position, dict) and position[0] == "X"


@cases.feature(NAME)
def no_budget(budget: int) -> bool:
    """a budget of 0"""
    return budget == 0


@cases.feature(NAME)
def later_pass(position: Any, facts: Any) -> bool:
    """a pass later in the endgame"""
    return bool(facts) and has_pass_ahead(rules.position(position))


@cases.feature(NAME)
def only_a_draw(facts: Any) -> bool:
    """a draw as the best result"""
    return bool(facts) and max(facts.values()) == 0
