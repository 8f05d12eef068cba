"""Two small state spaces: a row of coins, and missionaries and cannibals at a river."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from .flaw import Flaw
from .kind import Args, Kind
from .pictures import lazily
from .plain import replaced, shorter, smaller_ints
from .text import count, show

Bank = tuple[int, int, str]
"""The missionaries and the cannibals on the left bank, and the boat's side: "L" or "R"."""
ACROSS: Bank = (0, 0, "R")


def is_flip(before: str, after: str) -> bool:
    changes = [a + b for a, b in zip(before, after, strict=False) if a != b]
    return len(before) == len(after) and changes in (["HT"], ["TH"])


class River(NamedTuple):
    missionaries: int
    cannibals: int
    boat: int

    @property
    def start(self) -> Bank:
        return self.missionaries, self.cannibals, "L"

    def fault_in_state(self, state: Bank) -> str:
        m, c, side = state
        if side not in ("L", "R"):
            return 'the boat\'s side must be "L" or "R"'
        banks = {"left": (m, c), "right": (self.missionaries - m, self.cannibals - c)}
        for name, people in banks.items():
            if min(people) < 0:
                return f"the {name} bank would have fewer than no {_GROUPS[people[0] >= 0]}"
        for name, (few, many) in banks.items():
            if 0 < few < many:
                outnumbered = count(few, "missionary", "missionaries")
                return f"{many} cannibals outnumber {outnumbered} on the {name} bank"
        return ""

    def fault_in_crossing(self, before: Bank, after: Bank) -> str:
        """Why one crossing cannot lead from a legal state to another, or ""."""
        sign = 1 if before[2] == "L" else -1
        aboard = sign * (before[0] - after[0]), sign * (before[1] - after[1])
        if after[2] == before[2]:
            return "the boat has not changed sides"
        if min(aboard) < 0:
            return "someone crosses the other way from the boat"
        if not sum(aboard):
            return "the boat crosses empty"
        if sum(aboard) > self.boat:
            return f"the boat holds {self.boat}, not {show(sum(aboard))}"
        return self.fault_in_state(after)

    def flaw_in_plan(self, plan: list[Bank]) -> Flaw | None:
        if plan[:1] != [self.start]:
            return Flaw(f"Your plan must begin with {self.start}.", {"path": (0,)})
        for step, (before, after) in enumerate(pairwise(plan), 1):
            if fault := self.fault_in_crossing(before, after):
                message = f"Crossing {step}, from {before} to {show(after)}, is illegal: {fault}."
                return Flaw(message, {"path": (step,)})
        if plan[-1] != ACROSS:
            return Flaw(f"Your plan ends at {plan[-1]}, not {ACROSS}.", {"path": (len(plan) - 1,)})
        return None


_GROUPS = ("missionaries", "cannibals")


def _fewer_coins(coins: int) -> Iterator[Args]:
    return ((fewer,) for fewer in smaller_ints(coins, 1))


def coin_space() -> Kind:
    """For `f(coins)`, which returns each state's successors."""
    return Kind(smaller=_fewer_coins, draw=lazily("puzzles", function="draw_flips"))


def _shorter_row(start: str, flips: int) -> Iterator[Args]:
    yield from ((fewer, flips) for fewer in shorter(start) if fewer)
    yield from ((start, fewer) for fewer in smaller_ints(flips))


def coin_plan() -> Kind:
    """For `f(start, flips)`, which returns a list of states."""
    return Kind(smaller=_shorter_row, draw=lazily("puzzles", function="draw_coin_plan"))


def _smaller_party(*args: Any) -> Iterator[Args]:
    *states, missionaries, cannibals, boat = args
    parties = [(missionaries - 1, cannibals - 1), (missionaries - 1, cannibals)]
    rivers = [River(*party, boat) for party in [*parties, (missionaries, cannibals - 1)]]
    rivers += [River(missionaries, cannibals, less) for less in smaller_ints(boat, 1)]
    for river in rivers:
        if river.missionaries + river.cannibals < 1 or river.fault_in_state(river.start):
            continue
        if not states:
            yield tuple(river)
        for state in states:
            fewer = [replaced(state, group, state[group] - 1) for group in (0, 1)]
            options = [(state[0] - 1, state[1] - 1, state[2]), *fewer, state]
            yield from ((each, *river) for each in options if not river.fault_in_state(each))


def river(returns: str) -> Kind:
    """For `f([state,] missionaries, cannibals, boat)`. It `returns` the state's "crossings", the
    reachable "space", or a "plan"."""
    return Kind(smaller=_smaller_party, draw=lazily("puzzles", function=f"draw_river_{returns}"))
