"""The child's main loop: load a submission, then make the calls that the grader asks for.

    request  (Sources, {name: Target}, budget)              reply  `= {errors, names, output}`
    request  ([Call], budget, flags)                        reply  `0 {...}`, `1 {...}`, ...

A call's reply has `answer`, `raised` or `unfinished`, and may have `trace`, `changed`, `after`,
`output`, `steps` and `hottest`.
"""

import builtins
import functools
import gc
import marshal
import os
import random
import sys
from collections.abc import Callable
from time import perf_counter
from typing import Any, Literal, NoReturn, TypedDict

from . import channel, meter, recursion
from .output import Output
from .program import Program, Sources
from .recursion import RECURSION_LIMIT
from .wire import Encoder, Raised, TooLargeError, fingerprint, loads, snapshot, to_json

DETAIL = 1
"""Keep printed output and tracebacks."""
FRESH = 2
"""Run the submission's top level again before each call."""
HURRY = 4
"""Send replies several at a time, and a plain one as just its fingerprint. If a call hangs, the
grader cannot tell which."""
SPELL = 8
"""In place of calls, the request has fingerprints that are new to the grader: send the replies."""
_HOLD_SECONDS = 0.002
_MAX_FRAMES = 12

Shipped = tuple[bytes, str]
"""A module's marshalled code, and the name of a function in it."""
Call = tuple[str, bytes, int, bool]
"""The name, the arguments' snapshot, the room for the answer, and whether any could be changed."""


class Target(TypedDict):
    """How to call one of the submission's names."""

    mode: Literal["function", "class", "constant"]
    builders: dict[int, Shipped]
    """By argument, what makes its data a live object."""
    driver: Shipped | None
    """Called with the function and the arguments, in place of the function."""
    asks: bool
    """The grader answers each event that a live object observes, and keeps the trace itself."""
    traced: bool
    in_place: tuple[int, ...]
    raises: tuple[str, ...]


def serve(line: channel.Channel) -> NoReturn:
    try:
        builtins.exit = builtins.quit = sys.exit  # type: ignore[assignment]
        sys.breakpointhook = lambda *_, **__: None  # One left behind costs no marks.
        recursion.set_up()
        gc.set_threshold(10_000)
        runtime = _Runtime(line, *line.receive())
        while True:
            runtime.call_all(*line.receive())
    finally:
        os._exit(1)


class _Runtime:
    def __init__(
        self, line: channel.Channel, sources: Sources, targets: dict[str, Target], budget: int
    ) -> None:
        self._line = line
        self._targets = targets
        self._output = Output()
        self._program = Program(sources, lambda number: line.send(channel.AT_LINE, number))
        self._encoder = Encoder()
        self._snapshots: dict[str, bytes] = {}
        self._tally: meter.Tally | None = None
        self._tag = channel.LOADED
        self._load_budget = budget
        self._output.start(keep=True)
        errors = self._load()
        reply = self._overrun() or {
            "errors": [self._described(error) for error in errors[:20]],
            "names": {
                name[:80]: callable(value)
                for name, value in list(vars(self._program.module).items())[:2000]
            },
            "output": self._output.take(),
        }
        line.send(channel.LOADED, reply)

    def _load(self) -> list[BaseException]:
        random.seed(0)  # So that a submission that draws lots gets the same result every time.
        self._start_meter(self._load_budget)
        errors = self._program.run()
        meter.stop()
        return errors

    def call_all(self, calls: list[Any], budget: int, flags: int) -> None:
        detail = bool(flags & DETAIL)
        self._output.start(keep=False)
        if flags & HURRY:
            return self._hurry(calls)
        if flags & SPELL:
            return self._spell(calls)
        for position, call in enumerate(calls):
            self._tag = b"%d" % position
            if flags & FRESH:
                self._load()
            if detail:
                self._output.start(keep=True)
            reply = self._call(call, budget, detail, False)
            if detail:
                reply["output"] = self._output.take()
            self._line.send(self._tag, reply)

    def _hurry(self, calls: list[Call]) -> None:
        held: list[str] = []
        due = perf_counter() + _HOLD_SECONDS
        for call in calls:
            if perf_counter() > due and held:
                self._line.send_text(channel.SEVERAL, "\t".join(held))
                held, due = [], perf_counter() + _HOLD_SECONDS
            reply = self._call(call, 0, False, True)
            held.append(reply if type(reply) is str else to_json(reply))
        self._line.send_text(channel.SEVERAL, "\t".join(held))

    def _spell(self, fingerprints: list[str]) -> None:
        for wanted in fingerprints:
            answer, trace = map(Encoder().encode, marshal.loads(self._snapshots[wanted]))
            self._line.send(channel.SEVERAL, {"answer": answer, "trace": trace})

    def _call(self, call: Call, budget: int, detail: bool, brief: bool) -> Any:
        name, arguments, room, changeable = call
        if sys.getrecursionlimit() < RECURSION_LIMIT:
            sys.setrecursionlimit(RECURSION_LIMIT)
        target = self._targets[name]
        live = args = marshal.loads(arguments)
        trace: list[Any] = []
        if target["builders"]:
            live = list(args)
            observe = self._ask if target["asks"] else trace.append
            for position, builder in target["builders"].items():
                live[position] = _unpacked(builder)(args[position], observe)
        bans = self._program.bans
        encoder = self._encoder
        reply: dict[str, Any]
        try:
            if bans:
                bans.breach = None
            if budget:
                self._start_meter(budget)
            try:
                answer = self._invoke(target, getattr(self._program.module, name), live)
            finally:
                if budget:
                    meter.stop()
            if bans and bans.breach:
                raise bans.breach
            suspect = target["in_place"] or (changeable and snapshot(args) != arguments)
            if brief and not suspect:
                result = snapshot((answer, trace if target["traced"] else []))
                if 0 < len(result) <= room:
                    self._snapshots[short := fingerprint(result)] = result
                    return short
            encoder.room = room
            reply = {"answer": encoder.encode(answer)}
            if suspect:
                self._add_changes(reply, target, args, arguments)
        except TooLargeError:
            reply = {"unfinished": "size"}
        except BaseException as error:
            trace = trace[:room]
            reply = {"raised": self._described(error, detail)}
        if target["traced"] and trace:
            encoder.room = 8 * room
            try:
                reply["trace"] = encoder.encode(trace[:room])
            except Exception:
                reply = {"unfinished": "size"}
        if budget and self._tally:
            reply.update(steps=self._tally.steps, hottest=self._tally.hottest())
            reply = self._overrun() or reply
        return reply

    def _invoke(self, target: Target, subject: Any, args: Any) -> Any:
        if target["driver"]:
            subject, args = _unpacked(target["driver"]), (subject, *args)
        if target["mode"] == "function":
            return _attempt(subject, args, target["raises"]) if target["raises"] else subject(*args)
        if target["mode"] == "constant":
            return subject
        instance = subject(*args[0])
        # Copied at once, since a later operation may change a list that an earlier one returned.
        return [
            loads(
                to_json(Encoder().encode(_attempt(getattr(instance, name), rest, target["raises"])))
            )
            for name, *rest in args[1]
        ]

    def _add_changes(
        self, reply: dict[str, Any], target: Target, args: tuple[Any, ...], arguments: bytes
    ) -> None:
        if target["in_place"]:
            reply["after"] = [self._encoder.encode(args[i]) for i in target["in_place"]]
        before = marshal.loads(arguments)
        if target["mode"] == "function" and args != before:
            for position, (old, new) in enumerate(zip(before, args, strict=True)):
                if old != new and position not in (*target["in_place"], *target["builders"]):
                    reply["changed"] = [position, self._encoder.encode(new)]
                    return

    def _ask(self, event: Any) -> Any:
        self._line.send(channel.ASK, Encoder(10_000).encode(event))
        return self._line.receive()

    def _start_meter(self, budget: int) -> None:
        if budget:
            self._tally = meter.Tally(budget, self._program.files, self._heartbeat, self._give_up)
            meter.start(self._tally)

    def _heartbeat(self) -> None:
        self._line.send(channel.HEARTBEAT, None)

    def _overrun(self) -> dict[str, Any] | None:
        tally = self._tally
        if not (tally and tally.overruns):
            return None
        return {"unfinished": "steps", "steps": tally.budget, "hottest": tally.hottest()}

    def _give_up(self) -> None:
        """The submission keeps catching the meter's exception, so it will never return."""
        last_words = {"output": self._output.take(), "last": True}
        self._line.send(self._tag, {**(self._overrun() or {}), **last_words})
        os._exit(0)

    def _described(self, error: BaseException, detail: bool = True) -> dict[str, Any]:
        frames = []
        traceback = error.__traceback__
        while traceback:
            code = traceback.tb_frame.f_code
            if code.co_filename in self._program.files:
                frames.append([code.co_filename, traceback.tb_lineno or 0, code.co_name[:80]])
                if not detail:
                    break
            traceback = traceback.tb_next
        described: dict[str, Any] = {"type": type(error).__name__[:80], "inside": bool(frames)}
        if not detail:
            return described
        if isinstance(error, SyntaxError) and error.filename in self._program.files:
            frames.append([error.filename, error.lineno or 1, "<module>"])
        try:
            text = str(error.msg if isinstance(error, SyntaxError) else error)
        except BaseException:
            text = ""
        return {
            **described,
            "text": text[:500].encode(errors="replace").decode(),
            "frames": frames[-_MAX_FRAMES:],
        }


@functools.cache
def _unpacked(shipped: Shipped) -> Any:
    namespace: dict[str, Any] = {"__name__": "builtins"}
    exec(marshal.loads(shipped[0]), namespace)
    return namespace[shipped[1]]


def _attempt(function: Callable[..., Any], args: list[Any], allowed: tuple[str, ...]) -> Any:
    try:
        return function(*args)
    except Exception as error:
        for kind in type(error).__mro__:
            if kind.__name__ in allowed and not isinstance(error, NotImplementedError):
                return Raised(kind.__name__)
        raise
