"""Draws inputs from an author's Hypothesis strategies."""

import hypothesis
from hypothesis import strategies as st

from grader.errors import AuthorError
from grader.exercise.hidden import Source
from grader.exercise.injection import blame
from grader.exercise.model import Function
from grader.kinds.kind import Args
from grader.kinds.text import show
from grader.runtime import wire

# Hypothesis mutates what it has drawn, so many short runs vary more than one long one.
_PER_RUN = 100


def draw(source: Source, function: Function, count: int, seed: str) -> list[Args]:
    """Up to `count` different inputs that meet the function's preconditions."""
    if not source.strategies and source.calls is None:
        return [fixed(source.place, function, source.args)]
    drawn: dict[str, Args] = {}
    for run in range(2 * -(-count // _PER_RUN)):
        before = len(drawn)
        for args in _one_run(source, min(_PER_RUN, 2 * count), f"{seed}/{run}"):
            args = _checked(source.place, function, args)
            if function.accepts(args):
                drawn.setdefault(wire.dumps(args), args)
        if len(drawn) >= count or len(drawn) == before:
            break
    if not drawn:
        raise AuthorError(
            f"{source.place}: no input drawn here meets the preconditions of {function.name}. "
            "Have the strategy build valid inputs."
        )
    return list(drawn.values())[:count]


def _one_run(source: Source, count: int, seed: str) -> list[Args]:
    drawn: list[Args] = []
    try:

        @hypothesis.seed(seed)
        @hypothesis.settings(
            max_examples=count,
            database=None,
            deadline=None,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(st.tuples(*source.strategies) if source.strategies else source.calls)
        def collect(args: Args) -> None:
            drawn.append(args)

        collect()
    except Exception as error:
        raise blame(error, f"Mend the strategy given at {source.place}.") from error
    return drawn


def fixed(place: str, function: Function, args: Args) -> Args:
    """An input that the author wrote out."""
    args = _checked(place, function, args)
    if not function.accepts(args):
        raise AuthorError(
            f"{place}: {show(args)} breaks a precondition of {function.name}. Mend one of them."
        )
    return args


def _checked(place: str, function: Function, args: Args) -> Args:
    parameters = function.parameters
    if not isinstance(args, tuple) or len(args) != len(parameters):
        raise AuthorError(
            f"{place}: {function.name} takes ({', '.join(parameters)}), so each call "
            f"must be a tuple of {len(parameters)}."
        )
    try:
        text = wire.dumps(args)
    except wire.TooLargeError:
        raise AuthorError(f"{place}: an input is nested over {wire.MAX_DEPTH} deep.") from None
    if '{"o":' in text:
        raise AuthorError(
            f"{place}: inputs must be plain data (numbers, strings, lists, tuples, sets and "
            "dicts). To hand students an object, make it from such data with Kind(build=...)."
        )
    plain: Args = wire.loads(text)
    return plain
