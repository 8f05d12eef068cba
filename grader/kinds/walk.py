"""A walk on a graph, steered by a source of random numbers that is passed in."""

import dataclasses
from collections.abc import Iterator
from typing import Any

from grader.runtime.inputs.chance import Chance

from .graph import graph
from .kind import Args, Kind
from .plain import replaced, smaller_ints

_MOVES, _SEED = 3, 4


def random_walk() -> Kind:
    """For `f(graph, setting, start, moves, random)`. A case holds the seed of `random`."""
    plain = graph("lists", "other", "node", "other", "other")

    def smaller(*args: Any) -> Iterator[Args]:
        assert plain.smaller
        yield from (replaced(args, _MOVES, fewer) for fewer in smaller_ints(args[_MOVES]))
        yield from plain.smaller(*args)
        yield from (replaced(args, _SEED, seed) for seed in smaller_ints(args[_SEED]))

    return dataclasses.replace(plain, smaller=smaller, build={_SEED: Chance})
