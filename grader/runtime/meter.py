"""The step counter. A process has one, and only rewritten code holds a reference to it."""

import sys
from collections import Counter
from collections.abc import Callable, Container
from typing import Any

# Steps are attributed to a line in lots of this size. It is prime so as not to beat with a loop.
_LOT = 97
HEARTBEAT_STEPS = 100_000
_SWALLOWED_OVERRUNS = 50


class OutOfSteps(BaseException):
    """Not an Exception, so that `except Exception` lets it by."""


class Tally:
    """One call's count, and where in the student's files the steps were taken."""

    def __init__(
        self,
        budget: int,
        files: Container[str],
        heartbeat: Callable[[], None],
        give_up: Callable[[], None],
    ) -> None:
        self.budget = budget
        self.steps = 0
        self.overruns = 0
        self.places: Counter[tuple[str, int, str]] = Counter()
        self._files = files
        self._heartbeat = heartbeat
        self._give_up = give_up
        self._next_heartbeat = HEARTBEAT_STEPS

    def add(self, steps: int, operation: str) -> None:
        if not self.overruns:
            self.steps += steps
            if steps > self.budget:
                operation = ""  # One huge call, as in sum(range(n)), and not one at every step.
            frame: Any = sys._getframe()
            while frame and frame.f_code.co_filename not in self._files:
                frame = frame.f_back
            if frame:
                self.places[frame.f_code.co_filename, frame.f_lineno or 0, operation] += steps
        if self.steps > self.budget:
            self.overruns += 1
            if self.overruns > _SWALLOWED_OVERRUNS:
                self._give_up()
            raise OutOfSteps
        if self.steps >= self._next_heartbeat:
            self._next_heartbeat = self.steps + HEARTBEAT_STEPS
            self._heartbeat()

    def hottest(self) -> list[Any] | None:
        """File, line, the builtin operation to blame (or ""), and its steps."""
        for place, steps in self.places.most_common(1):
            return [*place, min(steps, self.budget)]
        return None


_tally: Tally | None = None
_left = _LOT


def start(tally: Tally) -> None:
    global _tally, _left
    _tally, _left = tally, _LOT


def stop() -> None:
    global _tally
    if _tally and not _tally.overruns:
        _tally.steps += _LOT - _left
    _tally = None


def step() -> bool:
    """True, so that it can stand in a comprehension's condition."""
    global _left
    _left -= 1
    if _left < 0:
        _settle("")
    return True


def charge(steps: int, operation: str) -> None:
    global _left
    _left -= steps
    if _left < 0:
        _settle(operation)


def _settle(operation: str) -> None:
    global _left
    steps = _LOT - _left
    _left = 0  # If `add` raises, the very next step must raise too.
    if _tally:
        _tally.add(steps, operation)
    _left = _LOT
