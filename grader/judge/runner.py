"""Runs one submission's calls, so that whatever goes wrong in one costs no other function.

A time limit is only a trigger: the slow call is rerun under the step meter, whose budget decides.
If it finishes there, the first process carries on as if nothing had happened.
"""

import contextlib
import functools
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Self

from grader.exercise import inputs
from grader.exercise.course import Unit
from grader.exercise.model import Function
from grader.exercise.submission import Submission
from grader.runtime.calls import DETAIL, FRESH, Target
from grader.runtime.program import Sources
from grader.sandbox.child import BrokenError, TimeUpError
from grader.sandbox.sandbox import Sandbox

from . import limits
from .case import Case, Outcome
from .session import Loaded, Session, target_of, unfinished

_MAX_STOPS = 2


@functools.lru_cache(64)
def _common(unit: Unit) -> tuple[dict[str, Target], dict[str, bytes]]:
    """How to call each name, and the handout's module that a student may have left imported."""
    targets = {name: target_of(function) for name, function in unit.exercise.functions.items()}
    source = inputs.inputs_source([unit])
    return targets, {f"{inputs.MODULE}.py": source.encode()} if source else {}


class Runner:
    def __init__(self, sandbox: Sandbox, unit: Unit, submission: Submission) -> None:
        self._sandbox = sandbox
        self._exercise = unit.exercise
        self.main = unit.filename
        self.submission = submission
        self._targets, handed_out = _common(unit)
        self.files = {**handed_out, **submission.helpers, **unit.given}
        self.files[unit.filename] = submission.source
        self.stops: dict[int, str] = {}
        """Top-level lines that never finished, and how. They are left out from then on."""
        self._slow_to_load = False
        self._kept: dict[bool, Session] = {}
        self._slept: defaultdict[Function, float] = defaultdict(float)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        while self._kept:
            self._kept.popitem()[1].close()

    def load(self) -> Loaded:
        """Runs the top level, leaving out any statement of it that does not finish."""
        while True:
            loaded, line = self._try_load()
            if not loaded.unfinished:
                return loaded
            if not line or line in self.stops or len(self.stops) >= _MAX_STOPS:
                return loaded
            self.stops[line] = loaded.unfinished

    def _try_load(self) -> tuple[Loaded, int]:
        session = self._kept[False] = self._spawn(metered=False)
        try:
            return session.loaded(limits.LOAD_TRIGGER), 0
        except TimeUpError:
            session.child.process.pause()
        except BrokenError:
            session.close()
        metered = self._spawn(metered=True)
        loaded = self._finish_loading(metered, limits.LOAD_SECONDS)
        metered.close()
        if not loaded.unfinished and not session.child.closed:
            self._slow_to_load = True
            session.child.process.resume()
            loaded = self._finish_loading(session, limits.VINDICATED_SECONDS)
        if loaded.unfinished or session.child.closed:
            self.close()
        return loaded, metered.line

    @staticmethod
    def _finish_loading(session: Session, seconds: float) -> Loaded:
        try:
            return session.loaded(seconds)
        except (TimeUpError, BrokenError) as error:
            return Loaded.model_validate({"unfinished": session.why(error)})

    def _spawn(self, *, metered: bool) -> Session:
        sources = Sources(
            main=self.main,
            files=self.files,
            cells=self.submission.cells,
            stops=tuple(self.stops),
            banned=tuple(self._exercise.banned),
            metered=metered,
        )
        session = Session(self._sandbox.start(tuple(self._exercise.packages)))
        session.child.send((sources, self._targets, limits.LARGE_STEPS * metered))
        return session

    def run(
        self, cases: Sequence[Case], *, steps: int = 0, keep_going: bool = False
    ) -> list[Outcome | None]:
        """Makes the calls in order, in a process that is kept; under the meter if given `steps`.

        Once a call does not finish, the rest of its function's are None, unless `keep_going`.
        """
        return self._run(cases, steps, 0, self._kept, keep_going=keep_going)

    def run_first(self, cases: list[Case]) -> Sequence[Outcome | None]:
        """`run`, straight after `load`, and quicker for a submission that gives no trouble.

        At any trouble it starts over in a new process, so the outcomes are the same either way.
        """
        asks = any(target["asks"] for target in self._targets.values())
        if cases and not asks and (session := self._kept.get(False)):
            with contextlib.suppress(TimeUpError, BrokenError):
                if outcomes := session.hurried(cases, limits.SMALL_TRIGGER):
                    return outcomes
            self.close()
        return self.run(cases)

    def afresh(self, case: Case, *, steps: int) -> Outcome:
        """One metered call, with no state left from any other."""
        if self._slow_to_load and True in self._kept:
            self._kept.pop(True).close()
        flags = FRESH if True in self._kept else 0
        return self._run([case], steps, flags, self._kept)[0] or unfinished("exit")

    def replay(self, cases: Sequence[Case], *, steps: int = 0) -> Outcome:
        """The last call's outcome, with output and traceback, in a process of these calls' own."""
        own: dict[bool, Session] = {}
        try:
            outcome = self._run(cases, steps, DETAIL, own, keep_going=True)[-1]
        finally:
            for session in own.values():
                session.close()
        assert outcome
        return Outcome(outcome.reply, outcome.ordinary, replayed=True)

    def _run(
        self,
        cases: Sequence[Case],
        steps: int,
        flags: int,
        sessions: dict[bool, Session],
        *,
        keep_going: bool = False,
    ) -> list[Outcome | None]:
        outcomes: list[Outcome | None] = [None] * len(cases)
        pending = list(range(len(cases)))
        recursions: Counter[Function] = Counter()
        metered = steps > 0
        while pending:
            if metered not in sessions:
                sessions[metered] = self._spawn(metered=metered)
                if how := self._finish_loading(
                    sessions[metered], limits.VINDICATED_SECONDS
                ).unfinished:
                    sessions.pop(metered).close()
                    return [outcome or unfinished(how) for outcome in outcomes]
            session = sessions[metered]
            session.request([cases[index] for index in pending], steps, flags)
            for position, index in enumerate(pending):
                case = cases[index]
                outcome = outcomes[index] = self._outcome(session, position, case, metered)
                if outcome.ordinary:
                    continue
                reply = outcome.reply
                if reply.unfinished:
                    if keep_going and metered and reply.unfinished == "steps" and not reply.last:
                        continue
                else:
                    recursions[case.function] += 1
                    if keep_going or recursions[case.function] < limits.RECURSION_ERRORS:
                        continue
                sessions.pop(metered).close()
                survivors = keep_going and reply.unfinished in ("steps", "exit", "junk", "size")
                pending = [
                    later
                    for later in pending[position + 1 :]
                    if survivors or cases[later].function is not case.function
                ]
                if flags & DETAIL and outcomes[-1] is None and len(cases) - 1 not in pending:
                    outcomes[-1] = outcome
                break
            else:
                break
        return outcomes

    def _outcome(self, session: Session, position: int, case: Case, metered: bool) -> Outcome:
        child = session.child
        slept = child.slept
        try:
            if metered:
                outcome = session.outcome(position, case, self._clock(case))
            else:
                try:
                    outcome = session.outcome(position, case, case.trigger)
                except TimeUpError:
                    outcome = self._consult_meter(session, position, case)
        except (TimeUpError, BrokenError) as error:
            return unfinished(session.why(error))
        if child.slept > slept and not outcome.reply.unfinished:
            self._slept[case.function] += child.slept - slept
            if self._slept[case.function] > self._clock(case):
                return unfinished("waiting", replayed=True)
        return outcome

    def _consult_meter(self, session: Session, position: int, case: Case) -> Outcome:
        session.child.process.pause()
        outcome = self.replay([case], steps=case.budget)
        if outcome.reply.unfinished:
            return outcome
        session.child.process.resume()
        # It finished by itself, so if it hangs here that is the work of an earlier call.
        allowance = outcome.reply.steps / 100_000 * limits.SECONDS_PER_HEARTBEAT
        return session.outcome(position, case, 2 * self._clock(case) + allowance)

    def _clock(self, case: Case) -> float:
        return max(case.trigger, limits.clock_seconds(len(self._targets), large=case.large))
