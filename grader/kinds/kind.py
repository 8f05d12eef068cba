"""What the engine needs to know about a function's arguments, taken together."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

Args = tuple[Any, ...]
"""One call's arguments, as plain data."""

Builder = Callable[[Any, Callable[[Any], Any]], Any]


@dataclass(frozen=True, kw_only=True)
class Scene:
    """All that a picture of one call may show.

    `answer` and `trace` are the student's. `answer` is None unless it has the declared shape, and
    may hold values that are not in the input at all. With `args` alone, it is the bare input.
    """

    args: Args
    answer: Any = None
    trace: list[Any] = field(default_factory=list)
    expected: Any = None
    expected_trace: list[Any] = field(default_factory=list)
    at: Mapping[str, Any] = field(default_factory=dict)
    """What the check pointed at with `Wrong(..., at=...)`: any of "step" (an index in the trace or
    the returned order), "node", "edge" (a pair) and "path" (indices and keys into the answer)."""
    states: list[Any] = field(default_factory=list)
    """The algorithm's state before each step, from the exercise's `explain.py`. The report reads
    three optional keys of each: "show" (values by label), "next" (the legal steps) and "note"."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Kind:
    smaller: Callable[..., Iterable[Args]] | None = None
    """Takes the arguments, and yields simpler valid ones, boldest first. By default, containers
    and numbers shrink within the range that the frozen cases span."""
    draw: Callable[[Scene], str] | None = None
    """Returns an `<svg>` element, several to stand side by side, or "" if the input is too large
    to draw. `grader.kinds.pictures.svg` has a canvas for it."""
    step_text: Callable[[Args, Any], str | None] | None = None
    """Words one event of the trace for the report. The event comes from student code, so it may be
    any value. None leaves it as a Python value."""
    build: Mapping[int, Builder] = field(default_factory=dict)
    """By position, what makes an argument a live object inside the sandbox. It is called with the
    data and `observe`, and must be in a module that imports the standard library only."""
    drive: Callable[..., Any] | None = None
    """Called in the sandbox as `drive(function, *arguments)`, in place of the function, to put it
    through many calls. Like a builder, it is in a module that imports the standard library only."""
    heavy: bool = False
    """A large case takes seconds by design, and has ten times the usual budget."""
    bulk: bool = False
    """A large case's result is bulk data that only checks can read, so reports leave it out."""
    oracle: Callable[[Args, Any], Any] | None = None
    """Answers each `observe(event)` from outside the sandbox, where the trace is then kept. The
    event comes from student code, so it may be any value."""
    relabel: Callable[..., Args] | None = None
    """Takes the arguments, and returns them with any label that Python takes for false renamed."""
