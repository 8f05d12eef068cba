"""Game trees, as nested lists with ints for leaves."""

from random import Random
from typing import Any

from hypothesis import strategies as st

from .basic import Span, built, numbers


def game_trees(*, leaves: Span, depth: int = 6, value: int = 10**12) -> st.SearchStrategy[Any]:
    """Trees that are bushy, narrow or ragged, with leaves from `-value` to `value`."""

    def make(random: Random) -> Any:
        worth = numbers(random, value, -value)
        if random.random() < 0.08:
            extremes = random.choice([[value], [-value], [value, -value]])
            pool = [*extremes, *extremes, *(each - each // value for each in extremes), worth()]

            def worth() -> int:
                return random.choice(pool)

        widths = random.choice([[2], [2, 2, 3], [2, 3, 4], [1, 2, 2, 3], [1, 2, 3, 6]])
        ragged = random.random() < 0.6

        def grow(size: int, levels: int) -> Any:
            if size == 1 and (not levels or random.random() < 0.85):
                return worth()
            width = size if levels == 1 else min(size, random.choice(widths))
            if ragged:
                ends = [*sorted(random.sample(range(1, size), width - 1)), size]
            else:
                ends = [size * (i + 1) // width for i in range(width)]
            return [grow(b - a, levels - 1) for a, b in zip([0, *ends], ends, strict=False)]

        return grow(random.randint(*leaves), depth)

    return built(make)
