"""One call with its expected facts, and what a submission made of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel

from grader.exercise.frozen import FrozenCase
from grader.exercise.model import Check, Function
from grader.kinds.kind import Args
from grader.kinds.text import literal
from grader.runtime import wire

from . import limits

Unfinished = Literal[
    "steps",
    "time",
    "sleep",
    "waiting",
    "memory",
    "recursion",
    "size",
    "exit",
    "crash",
    "junk",
    "threads",
]
Cause = Literal["wrong", "shape", "changed", "raised", "unfinished"]
_REMEMBERED_REPLIES = 24
_REMEMBERED_BYTES = 1 << 19


class Error(BaseModel):
    """An exception in student code. Only a replay has its text and frames."""

    type: str
    inside: bool
    """False if no line of the student's ran, as when the signature does not fit."""
    text: str = ""
    frames: list[tuple[str, int, str]] = []
    """File, line and function, in the student's files only."""


class Reply(BaseModel):
    answer: Any = None
    raised: Error | None = None
    unfinished: Unfinished | None = None
    trace: list[Any] = []
    changed: tuple[int, Any] | None = None
    """The position of an argument that the call changed, and its new value."""
    after: list[Any] = []
    output: str = ""
    steps: int = 0
    hottest: tuple[str, int, str, int] | None = None
    """File, line, builtin operation (or "") and steps."""
    last: bool = False
    """The process ended after sending this."""


@dataclass(frozen=True)
class Fault:
    cause: Cause
    message: str = ""
    """Engine faults are worded later, from the replay."""
    at: Mapping[str, Any] = field(default_factory=dict)
    share: float = 0
    parts: tuple[Any, ...] = ()


@dataclass(eq=False, slots=True)
class Outcome:
    reply: Reply
    ordinary: bool = False
    """It returned, or raised something cheap, so the next call can follow at once."""
    replayed: bool = False
    """It came from a process that had seen no other case."""
    answer: Any = None
    """In the declared shape, once judged."""
    faults: dict[Check, Fault] | None = None
    digests: dict[Check, int] = field(default_factory=dict)


class Case:
    def __init__(
        self,
        function: Function,
        args: Args,
        known: list[Any] | None = None,
        *,
        large: bool = False,
        size: int = wire.MAX_ROOM,
    ) -> None:
        """`size` is the length of the case as frozen, which bounds a sensible answer's."""
        self.function = function
        self.args = args
        self.large = large
        self.heavy = large and function.kind.heavy
        self.expected, self.expected_trace, self.expected_after, self.facts = known or [None] * 4
        self.index = -1
        """Among the function's frozen cases."""
        self.features = 0
        self.states: str | None = None
        self.room = min(wire.MAX_ROOM, 2000 + 20 * size)
        changeable = any(
            position not in function.kind.build and not isinstance(arg, (int, float, str))
            for position, arg in enumerate(args)
        )
        self.request = function.name, wire.snapshot(args), self.room, changeable
        self.seen: dict[bytes, Outcome] = {}
        """Most replies have been seen before, from another student, and judged."""
        self.simpler: list[Case] = []
        self.more_simpler: Iterator[Args] | None = None

    @classmethod
    def thaw(cls, function: Function, frozen: FrozenCase, index: int = -1) -> "Case":
        args, *known = wire.loads(frozen.data)
        case = cls(function, args, known, large=frozen.large, size=len(frozen.data))
        case.index, case.features, case.states = index, frozen.features, frozen.states
        return case

    @property
    def budget(self) -> int:
        """The steps within which it must finish."""
        if self.heavy:
            return limits.HEAVY_STEPS
        return limits.LARGE_STEPS if self.large else limits.SMALL_STEPS

    @property
    def trigger(self) -> float:
        if self.heavy:
            return limits.HEAVY_TRIGGER
        return limits.LARGE_TRIGGER if self.large else limits.SMALL_TRIGGER

    def remember(self, key: bytes, outcome: Outcome, size: int) -> None:
        if len(self.seen) < min(_REMEMBERED_REPLIES, _REMEMBERED_BYTES // size):
            self.seen[key] = outcome

    @cached_property
    def text(self) -> str:
        return literal(self.args)

    @cached_property
    def known(self) -> dict[str, Any]:
        """What an author's function may ask for before there is an answer."""
        function = self.function
        return {
            **function.named(self.args),
            "expected": self.expected,
            "expected_trace": self.expected_trace or [],
            "expected_after": dict(zip(function.in_place, self.expected_after or (), strict=False)),
            "facts": self.facts,
        }

    def values(self, outcome: Outcome) -> dict[str, Any]:
        """All that an author's function may ask for."""
        after = dict.fromkeys(self.function.in_place)
        after.update(zip(self.function.in_place, outcome.reply.after, strict=False))
        return {
            **self.known,
            "answer": outcome.answer,
            "trace": outcome.reply.trace,
            "after": after,
        }
