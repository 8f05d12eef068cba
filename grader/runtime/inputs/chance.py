from collections.abc import Callable, Sequence
from random import Random
from typing import Any


class Chance:
    """A source of random numbers. Each call uses up one number of the stream that `seed` fixes."""

    def __init__(self, seed: int, observe: Callable[[Any], Any] = id) -> None:
        # Python keeps random() the same from version to version, but not choice or randrange.
        self.random = Random(seed).random

    def randrange(self, start: int, stop: int | None = None) -> int:
        chosen: int = self.choice(range(start) if stop is None else range(start, stop))
        return chosen

    def randint(self, least: int, most: int) -> int:
        return self.randrange(least, most + 1)

    def choice(self, options: Sequence[Any]) -> Any:
        if not options:
            raise IndexError("cannot choose from an empty sequence")
        return options[int(self.random() * len(options))]
