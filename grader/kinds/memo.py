"""A number, and a dict of results already known whose stores are observed."""

from collections.abc import Iterator
from typing import Any

from grader.runtime.inputs.memo import watched

from .kind import Args, Kind
from .plain import shorter, smaller_ints


def _smaller(n: int, known: dict[int, Any]) -> Iterator[Args]:
    for less in smaller_ints(n):
        yield less, {k: value for k, value in known.items() if k <= less}
    yield from ((n, dict(entries)) for entries in shorter(list(known.items())))
    yield from ((less, known) for less in smaller_ints(n))


def memo() -> Kind:
    """For `f(n, memo)`. The trace holds ("store", key, value) and ("remove", key)."""
    return Kind(smaller=_smaller, build={1: watched})
