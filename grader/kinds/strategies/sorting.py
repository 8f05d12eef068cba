"""Lists to sort."""

from random import Random

from hypothesis import strategies as st

from grader.kinds.compared import labelled
from grader.kinds.kind import Args

from .basic import Span, built, numbers


def sort_keys(random: Random, size: int) -> list[int]:
    """Distinct or full of ties, and shuffled, sorted, reversed or nearly sorted."""
    if random.random() < 0.5:
        keys = random.sample(range(1, 3 * size + 2), size)
    else:
        key = numbers(random, 99, -99)
        keys = [key() for _ in range(size)]
    order = random.choice(["shuffled"] * 5 + ["sorted", "reversed", "nearly"])
    if order != "shuffled":
        keys.sort(reverse=order == "reversed")
    if order == "nearly" and keys:
        keys.insert(random.randrange(size), keys.pop())
    return keys


def comparable_items(*, count: Span, runs: int = 0) -> st.SearchStrategy[Args]:
    """(items,); or, given `runs`, the items dealt into that many sorted lists."""

    def make(random: Random) -> Args:
        keys = sort_keys(random, random.randint(*count))
        if not runs:
            return labelled(keys)
        cuts = sorted(random.randint(0, len(keys)) for _ in range(runs - 1))
        spans = zip([0, *cuts], [*cuts, len(keys)], strict=True)
        return labelled(*(sorted(keys[start:stop]) for start, stop in spans))

    return built(make)
