"""A number, and a dict of results already known whose stores are observed."""

from collections.abc import Iterator
from typing import Any

from grader.runtime.inputs.memo import watched

from .kind import Args, Kind
from .pictures import lazily
from .plain import shorter, smaller_ints
from .text import show


def stores(trace: list[Any]) -> list[tuple[int, Any]]:
    """The (key, value) of each store under an int. A student's trace may hold anything."""
    found = []
    for event in trace:
        match event:
            case ("store", int(key), value):
                found.append((key, value))
    return found


def _smaller(n: int, known: dict[int, Any]) -> Iterator[Args]:
    for less in smaller_ints(n):
        yield less, {k: value for k, value in known.items() if k <= less}
    yield from ((n, dict(entries)) for entries in shorter(list(known.items())))
    yield from ((less, known) for less in smaller_ints(n))


def _step_text(_: Args, event: Any) -> str | None:
    match event:
        case ("store", key, value):
            return f"memo[{show(key)}] = {show(value)}"
        case ("remove", key):
            return f"del memo[{show(key)}]"
    return None


def memo() -> Kind:
    """For `f(n, memo)`. The trace holds ("store", key, value) and ("remove", key)."""
    return Kind(smaller=_smaller, draw=lazily("memo"), step_text=_step_text, build={1: watched})
