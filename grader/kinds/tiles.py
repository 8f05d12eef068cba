"""The 8-puzzle. A state is its nine squares, row by row, with 0 for the blank."""

import itertools
from collections.abc import Iterator

from grader.runtime.inputs.problem import estimates
from grader.runtime.inputs.tiles import Tiles, slides, survey

from .kind import Args, Kind
from .pictures import lazily
from .plain import shorter

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def _swapped(state: Tiles, a: int, b: int) -> Tiles:
    return tuple({a: b, b: a}.get(tile, tile) for tile in state)


def _tidier(state: Tiles, goal: Tiles) -> Iterator[Args]:
    yield goal, goal
    for a, b in itertools.combinations(range(9), 2):
        yield _swapped(state, a, b), _swapped(goal, a, b)
        yield _swapped(state, a, b), goal


def tile_pair() -> Kind:
    """For `f(state, goal)`."""
    return Kind(smaller=_tidier, draw=lazily("tiles", function="draw_pair"))


def _fewer(h1: dict[Tiles, int], h2: dict[Tiles, int], states: list[Tiles]) -> Iterator[Args]:
    for kept in shorter(states):
        yield {state: h1[state] for state in kept}, {state: h2[state] for state in kept}, kept


def tile_estimates() -> Kind:
    """For `f(h1, h2, states)`. A case holds each heuristic as a dict."""
    draw = lazily("tiles", function="draw_estimates")
    return Kind(smaller=_fewer, draw=draw, build={0: estimates, 1: estimates})


def _nearby(state: Tiles | None) -> Iterator[Args]:
    return ((each,) for each in (slides(state) if state else ()))


def tile_heuristic() -> Kind:
    """For `h(state)`, which is surveyed around a state, or with None over the whole space.
    `grader.kinds.tile_survey` judges the result."""
    draw = lazily("tiles", function="draw_witness")
    return Kind(smaller=_nearby, draw=draw, drive=survey, heavy=True, bulk=True)
