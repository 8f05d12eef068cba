"""Sequences of operations on a class."""

from collections.abc import Mapping, Sequence
from typing import Any

from hypothesis import strategies as st

from grader.errors import AuthorError

from ..kind import Args
from .basic import Span


def sequences(
    methods: Mapping[str, Sequence[Any]], arguments: Sequence[Any], length: Span
) -> st.SearchStrategy[Args]:
    """With an even mix of operations a container stays nearly empty, and its deep bugs never
    show. So each half of a sequence has a mix of its own, and often the first only fills."""
    if not methods or not all(isinstance(each, (list, tuple)) for each in methods.values()):
        raise AuthorError('Give each method a list of strategies: {"push": [...], "pop": []}.')
    calls = {name: st.tuples(st.just(name), *each) for name, each in methods.items()}
    names = list(methods)

    @st.composite
    def sequence(draw: st.DrawFn) -> Args:
        random = draw(st.randoms(use_true_random=True))
        total = random.randint(*length)
        first = random.randint(total // 3, total * 2 // 3)
        filling = [random.choice([1, 8, 30]) if methods[name] else 1 for name in names]
        mixed = [random.choice([1, 1, 3, 9]) for _ in names]
        chosen = random.choices(names, filling, k=first)
        chosen += random.choices(names, mixed, k=total - first)
        return draw(st.tuples(*arguments)), [draw(calls[name]) for name in chosen]

    return sequence()
