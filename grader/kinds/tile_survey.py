"""Judges a heuristic for the 8-puzzle from its estimates alone, outside the sandbox.

A survey is a dict for a state and its neighbours, or a string with a letter for every state.
"""

import functools
from collections.abc import Iterable, Iterator, Mapping
from itertools import compress
from operator import gt, itemgetter, sub
from typing import Any

from grader.runtime.inputs.tiles import LETTERS, Tiles, slides, solvable_orders

from .flaw import Flaw
from .text import count, show
from .tiles import GOAL

Survey = dict[Tiles, int] | str
STATES = 181_440
_ORDERS = STATES // 9
_ALPHABET = "".join(LETTERS.values())
_VALUES = bytes.maketrans(_ALPHABET.encode(), bytes(LETTERS))


class Space:
    """Numbers the states as a survey lists them: by the blank's square, then the tiles' order."""

    def __init__(self) -> None:
        self._orders = solvable_orders()
        self._ranks = {order: rank for rank, order in enumerate(self._orders)}
        self.links: list[list[list[int]]] = [[] for _ in range(9)]
        """By the blank's square, then by move, then by the tiles' order: the next state."""
        for blank in range(9):
            for moved in slides(self._with_blank(tuple(range(1, 9)), blank)):
                shuffle = itemgetter(*(tile - 1 for tile in moved if tile))
                first = moved.index(0) * _ORDERS
                self.links[blank].append([first + self._ranks[shuffle(o)] for o in self._orders])

    @staticmethod
    def _with_blank(order: Tiles, blank: int) -> Tiles:
        return (*order[:blank], 0, *order[blank:])

    def state(self, number: int) -> Tiles:
        return self._with_blank(self._orders[number % _ORDERS], number // _ORDERS)

    def number(self, state: Tiles) -> int:
        return state.index(0) * _ORDERS + self._ranks[tuple(filter(None, state))]

    def neighbours(self, numbers: Iterable[int]) -> set[int]:
        return {link[n % _ORDERS] for n in numbers for link in self.links[n // _ORDERS]}

    def steep(self, h: bytes) -> Iterator[int]:
        """The states from which some move lowers the estimate by more than 1."""
        for blank, links in enumerate(self.links):
            first = blank * _ORDERS
            for link in links:
                drops = list(map(sub, h[first : first + _ORDERS], itemgetter(*link)(h)))
                if max(drops) > 1:
                    yield from (first + rank for rank, drop in enumerate(drops) if drop > 1)

    def contour(self, h: bytes, start: Tiles, moves: int) -> Iterator[int]:
        """For each g, how many states have g + h <= `moves`. If h is consistent and `start` needs
        that many moves, these are what A* expands when every tie goes against it."""
        before, layer = set[int](), {self.number(start)}
        for left in reversed(range(moves)):
            yield len(layer)
            before, layer = layer, {n for n in self.neighbours(layer) - before if h[n] <= left}


space = functools.cache(Space)


def values(letters: str) -> bytes:
    return letters.encode().translate(_VALUES)


def _is_whole(survey: Survey) -> bool:
    return isinstance(survey, str) and len(survey) == STATES and not survey.strip(_ALPHABET)


def _around(survey: str, numbers: Iterable[int], distances: str) -> dict[Tiles, int]:
    """The part of a whole survey around whichever of these states is nearest to the goal."""
    h, true = values(survey), values(distances)
    nearest = min(numbers, key=true.__getitem__, default=None)
    if nearest is None:
        return {}
    state = space().state(nearest)
    return {each: h[space().number(each)] for each in (state, *slides(state))}


def _is_local(survey: Survey) -> bool:
    """Student code shares a process with the survey, so even its form is not taken on trust."""
    first = () if isinstance(survey, str) else next(iter(survey), ())
    if sorted(first) != sorted(GOAL):
        return False
    tiles = [tile for tile in first if tile]
    swaps = sum(a > b for i, a in enumerate(tiles) for b in tiles[i:])
    return swaps % 2 == 0 and set(survey) == {first, *slides(first)}


def flaw_in_form(state: Tiles | None, survey: Survey) -> Flaw | None:
    """The other rules here take a survey that has passed this one."""
    if state is None and _is_whole(survey):
        return None
    if _is_local(survey) and not isinstance(survey, str):
        for each, estimate in survey.items():
            if not 0 <= estimate < len(LETTERS):
                why = "below 0" if estimate < 0 else "more than any state needs"
                message = f"Your estimate for {each} is {show(estimate)}, which is {why}."
                return Flaw(message, {"estimates": {each: estimate}})
        if state == next(iter(survey)):
            return None
    return Flaw("Your code interfered with the survey of its estimates.")


def overestimate(survey: Survey, distances: Any) -> Flaw | None:
    """`distances` are the true ones, in the survey's form."""
    if isinstance(survey, str):
        over = compress(range(STATES), map(gt, values(survey), values(distances)))
        survey = _around(survey, over, distances)
        distances = {each: values(distances[space().number(each)])[0] for each in survey}
    for state, estimate in survey.items():
        if estimate > (needed := distances[state]):
            return Flaw(
                f"Your estimate for {state} is {estimate}, but it needs {count(needed, 'move')}.",
                {"estimates": {state: estimate}, "needs": needed},
            )
    return None


def inconsistency(survey: Survey, distances: Any) -> Flaw | None:
    if isinstance(survey, str):
        h, goal = values(survey), space().number(GOAL)
        survey = _around(survey, [goal] if h[goal] else space().steep(h), distances)
    if at_goal := survey.get(GOAL):
        return Flaw(f"Your estimate for the goal is {at_goal}.", {"estimates": {GOAL: at_goal}})
    centre = list(survey)[:1]
    for other in list(survey)[1:]:
        low, high = sorted([*centre, other], key=survey.__getitem__)
        if survey[high] - survey[low] > 1:
            return Flaw(
                f"Your estimate falls from {survey[high]} for {high} to {survey[low]} for {low}, "
                "though one move leads there.",
                {"estimates": {high: survey[high], low: survey[low]}},
            )
    return None


def expansions(survey: str, starts: Mapping[Tiles, int], most: int) -> int:
    """By A* from all of `starts`, each with the moves that it needs. It stops above `most`."""
    h, total = values(survey), 0
    for start, moves in starts.items():
        for states in space().contour(h, start, moves):
            total += states
            if total > most:
                return total
    return total
