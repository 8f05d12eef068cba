"""One sandboxed process with a submission loaded into it."""

import functools
import inspect
import marshal
from collections.abc import Callable
from typing import Any, TypeVar, cast

from pydantic import BaseModel, ValidationError

from grader.exercise.model import Function
from grader.runtime import channel, wire
from grader.runtime.calls import HURRY, SPELL, Shipped, Target
from grader.sandbox.child import BrokenError, Child, TimeUpError, decoded

from . import limits
from .case import Case, Error, Outcome, Reply, Unfinished

M = TypeVar("M", bound=BaseModel)
_MAX_HEARTBEATS = 2 * limits.HEAVY_STEPS // 100_000


class Loaded(BaseModel):
    """How the file's top level went."""

    names: dict[str, bool] = {}
    """What it defined, and whether each can be called."""
    errors: list[Error] = []
    output: str = ""
    unfinished: Unfinished | None = None


@functools.cache
def _shipped(function: Callable[..., Any]) -> Shipped:
    with open(inspect.getfile(function), "rb") as file:
        code = compile(file.read(), "<input>", "exec", dont_inherit=True)
    return marshal.dumps(code), function.__name__


def target_of(function: Function) -> Target:
    tests = [part for check in function.checks for part in (check.test, check.alike) if part]
    return Target(
        mode=function.mode,
        builders={i: _shipped(builder) for i, builder in function.kind.build.items()},
        driver=_shipped(function.kind.drive) if function.kind.drive else None,
        asks=function.kind.oracle is not None,
        traced=any("trace" in test.wants for test in tests),
        in_place=tuple(map(function.parameters.index, function.in_place)),
        raises=function.raises,
    )


def _parsed(model: type[M], body: bytes) -> M:
    try:
        return model.model_validate(decoded(body))
    except ValidationError:
        raise BrokenError("junk") from None


def unfinished(how: str, *, replayed: bool = False) -> Outcome:
    return Outcome(Reply(unfinished=cast(Unfinished, how)), replayed=replayed)


class Session:
    """Its waits raise TimeUpError, after which they may be repeated, or BrokenError."""

    def __init__(self, child: Child) -> None:
        self.child = child
        self.line = 0
        """The top-level statement last begun, where the code announces them."""
        self._asked: list[Any] = []
        self._heartbeats = 0

    def loaded(self, seconds: float) -> Loaded:
        return _parsed(Loaded, self._wait(channel.LOADED, seconds, None))

    def request(self, cases: list[Case], budget: int, flags: int) -> None:
        self.child.send(([case.request for case in cases], budget, flags))

    def outcome(self, position: int, case: Case, seconds: float) -> Outcome:
        body = self._wait(b"%d" % position, seconds, case)
        if self._asked:
            outcome = self._read(case, body)
            outcome.reply.trace, self._asked = self._asked, []
            return outcome
        return case.seen.get(body) or self._remembered(case, body)

    def hurried(self, cases: list[Case], seconds: float) -> list[Outcome] | None:
        """All the outcomes, if every call is ordinary and none sleeps."""
        self.request(cases, 0, HURRY)
        outcomes: list[Any] = []
        new: list[tuple[int, bytes]] = []
        slept = self.child.slept
        while len(outcomes) < len(cases):
            bodies = self._wait(channel.SEVERAL, seconds, None).split(b"\t")
            for case, body in zip(cases[len(outcomes) :], bodies, strict=False):
                outcome = case.seen.get(body)
                if not outcome and body.startswith(b"{"):
                    outcome = self._remembered(case, body)
                if not outcome:
                    new.append((len(outcomes), body))
                elif not outcome.ordinary:
                    return None
                outcomes.append(outcome)
            if self.child.slept > slept:
                return None
        if new:
            self.child.send(([short.decode("latin-1") for _, short in new], 0, SPELL))
        for index, short in new:
            outcomes[index] = self._spelled(cases[index], short, seconds)
        return outcomes

    def _spelled(self, case: Case, short: bytes, seconds: float) -> Outcome:
        body = self._wait(channel.SEVERAL, seconds, None)
        reply = self._read(case, body).reply
        # Other students' marks will rest on this, so the fingerprint is not taken on trust.
        result = wire.snapshot((reply.answer, reply.trace))
        if not result or wire.fingerprint(result).encode() != short:
            raise BrokenError("junk")
        outcome = Outcome(Reply(answer=reply.answer, trace=reply.trace), ordinary=True)
        case.remember(short, outcome, len(body))
        return outcome

    def _remembered(self, case: Case, body: bytes) -> Outcome:
        outcome = self._read(case, body)
        case.remember(body, outcome, len(body))
        return outcome

    def _read(self, case: Case, body: bytes) -> Outcome:
        if len(body) > 300 * case.room:
            raise BrokenError("junk")
        reply = _parsed(Reply, body)
        if case.function.kind.oracle:
            reply.trace = []
        if reply.changed and reply.changed[0] not in range(len(case.args)):
            raise BrokenError("junk")
        error = reply.raised.type if reply.raised else ""
        if error == "MemoryError":
            reply.unfinished = "memory"
        elif error == "RecursionError" and (case.large or reply.steps > 100_000):
            reply.unfinished = "recursion"
        return Outcome(reply, ordinary=not reply.unfinished and error != "RecursionError")

    def _wait(self, wanted: bytes, seconds: float, case: Case | None) -> bytes:
        child = self.child
        until = child.spent + seconds
        while True:
            tag, body = child.receive(until)
            if tag == wanted:
                self._heartbeats = 0
                return body
            if tag == channel.HEARTBEAT and self._heartbeats < _MAX_HEARTBEATS:
                self._heartbeats += 1
                until += limits.SECONDS_PER_HEARTBEAT
            elif tag == channel.AT_LINE and body.isdigit() and len(body) < 9:
                self.line = int(body)
            elif tag == channel.ASK and case and case.function.kind.oracle:
                if len(self._asked) >= case.room:
                    raise BrokenError("size")
                self._asked.append(decoded(body))
                child.send(case.function.kind.oracle(case.args, self._asked[-1]))
            else:
                raise BrokenError("junk")

    def why(self, error: TimeUpError | BrokenError) -> str:
        if isinstance(error, BrokenError):
            return error.how
        return "sleep" if self.child.slept * 2 > self.child.spent else "time"

    def close(self) -> None:
        self.child.close()
