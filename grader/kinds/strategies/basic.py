"""What the other strategies are made from."""

from collections.abc import Callable
from random import Random
from typing import TypeVar

from hypothesis import strategies as st

T = TypeVar("T")
Span = tuple[int, int]


def built(make: Callable[[Random], T]) -> st.SearchStrategy[T]:
    """For a structure that is easier to build with a source of randomness than to describe."""
    return st.randoms(use_true_random=True).map(make)


def numbers(random: Random, most: int, least: int = 0) -> Callable[[], int]:
    """A source of numbers in one style: full of ties, spread out, huge, or a hair apart."""
    small = min(most, random.choice([1, 2, 3, 5, 9, 9, 20, 99]))
    middle = random.randint(most // 4, most)

    def anywhere() -> int:
        return random.randint(0, min(most, 10 ** random.randint(0, len(str(most)))))

    def mixed() -> int:
        return random.choice([0, 1, most, most - 1, random.randint(0, small), anywhere()])

    style = random.choices(
        [
            lambda: random.randint(0, small),
            lambda: random.randint(1, small),
            lambda: middle - random.randint(0, small),
            anywhere,
            mixed,
        ],
        weights=[9, 6, 2, 1, 2],
    )[0]
    signs = [1] if least >= 0 else random.choice([[1], [-1], [1, -1], [1, -1]])
    return lambda: min(most, max(least, style() * random.choice(signs)))
