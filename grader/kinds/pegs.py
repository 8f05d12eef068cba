"""Discs on three pegs, numbered 1 to 3. Disc 1 is the smallest."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from .kind import Args, Kind
from .pictures import lazily
from .plain import replaced, smaller_ints
from .text import show

Pegs = dict[int, list[int]]


class Replay(NamedTuple):
    pegs: Pegs
    """Each peg's discs from the bottom up, after the legal moves."""
    made: int
    fault: str
    """What is wrong with the next move, if there is one."""


def replay(discs: int, source: int, moves: list[Any]) -> Replay:
    """Makes (from, to) moves, up to the first that breaks a rule."""
    pegs: Pegs = {1: [], 2: [], 3: [], source: list(range(discs, 0, -1))}
    for made, (start, end) in enumerate(moves):
        if start not in pegs or end not in pegs:
            fault = "names a peg other than 1, 2 and 3"
        elif start == end:
            fault = "goes from a peg to itself"
        elif not pegs[start]:
            fault = f"takes a disc from peg {start}, which is empty"
        elif pegs[end] and pegs[end][-1] < pegs[start][-1]:
            fault = f"puts disc {pegs[start][-1]} on disc {pegs[end][-1]}, which is smaller"
        else:
            pegs[end].append(pegs[start].pop())
            continue
        return Replay(pegs, made, f"Move {made + 1:,}, {show((start, end))}, {fault}.")
    return Replay(pegs, len(moves), "")


def _smaller(*args: int) -> Iterator[Args]:
    for position in (0, *range(3, len(args))):
        yield from (replaced(args, position, less) for less in smaller_ints(args[position]))
    yield args[0], 1, 3, *args[3:]


def pegs() -> Kind:
    """For `f(discs, source, target, ...)`, which returns moves. Further arguments are counts."""
    return Kind(smaller=_smaller, draw=lazily("pegs"))
