"""One exercise made ready for a whole class: its cases, and its reference to solve new ones."""

import itertools
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from grader.errors import AuthorError
from grader.exercise.compare import ShapeError
from grader.exercise.course import Unit
from grader.exercise.frozen import Frozen, FrozenGrowth
from grader.exercise.model import Function
from grader.kinds.kind import Args
from grader.kinds.plain import Envelope
from grader.kinds.text import literal
from grader.runtime import wire
from grader.sandbox.sandbox import Sandbox

from .case import Case, Outcome
from .runner import Runner

_SOLVED_AT_ONCE = 8
_REMEMBERED_BYTES = 2 << 20
_SHUFFLE = 0.15


@dataclass(frozen=True)
class GrowthPair:
    frozen: FrozenGrowth
    small: Case
    large: Case


class Paper:
    """One function's cases."""

    def __init__(self, function: Function, frozen: Frozen, name: str) -> None:
        if function.name not in frozen.functions:
            raise AuthorError(f"{function.name} has no frozen cases. Run: grader freeze {name}")
        self.function = function
        self.frozen = frozen.functions[function.name]
        self.cases = [Case.thaw(function, case, i) for i, case in enumerate(self.frozen.cases)]
        self.small = [case for case in self.cases if not case.large]
        self.large = self.cases[len(self.small) :]
        if not self.small or len(self.small[0].args) != len(function.parameters):
            raise AuthorError(
                f"{function.name} has changed its arguments. Run: grader freeze {name}"
            )

    @cached_property
    def growths(self) -> list[GrowthPair]:
        return [
            GrowthPair(growth, *(Case.thaw(self.function, case) for case in growth.cases))
            for growth in self.frozen.growths
        ]

    @cached_property
    def envelope(self) -> Envelope:
        return Envelope(case.args for case in self.small)


def record(unit: Unit, case: Case, outcome: Outcome) -> list[Any]:
    """The facts to keep about a case, given the reference's outcome. Raises ShapeError."""
    function, reply = case.function, outcome.reply
    facts = unit.explain.facts_of.get(function.name)
    is_raised = isinstance(reply.answer, wire.Raised)
    return [
        reply.answer if is_raised else function.conform(reply.answer),
        reply.trace,
        reply.after,
        facts(function.named(case.args)) if facts else None,
    ]


class Exam:
    def __init__(self, sandbox: Sandbox, unit: Unit, frozen: Frozen, *, public: bool) -> None:
        self.sandbox = sandbox
        self.unit = unit
        self.public = public
        self.papers = {f: Paper(f, frozen, unit.name) for f in unit.exercise.functions.values()}
        self._reference: Runner | None = None
        self._solved: dict[tuple[Function, str], Case | None] = {}
        self._solved_bytes = 0

    @cached_property
    def small_order(self) -> list[Case]:
        """All functions' small cases, shuffled together so that kept state shows, but smaller ones
        first so that the first hang has a short input."""
        jitter = random.Random(0).random
        keyed = [
            (case.index / len(paper.small) + _SHUFFLE * jitter() * (case.index > 2), case)
            for paper in self.papers.values()
            for case in paper.small
        ]
        return [case for _, case in sorted(keyed, key=lambda pair: pair[0])]

    def simpler(self, case: Case) -> Iterator[Case]:
        """Valid cases with a shorter text. Worked out once for the class, as far as is needed."""
        if self.public:
            return
        if case.more_simpler is None:
            moves = case.function.kind.smaller or self.papers[case.function].envelope.smaller
            case.more_simpler = _shorter_than(case, moves(*case.args))
        for position in itertools.count():
            while position >= len(case.simpler):
                batch = list(itertools.islice(case.more_simpler, _SOLVED_AT_ONCE))
                if not batch:
                    return
                case.simpler += filter(None, self.solve(case, batch))
            yield case.simpler[position]

    def solve(self, like: Case, batch: Sequence[Args]) -> list[Case | None]:
        """Cases for new inputs; None where the reference has no answer to one."""
        function = like.function
        keys = [(function, literal(args)) for args in batch]
        longest_small = len(self.papers[function].small[-1].text)
        new = {
            key: Case(
                function,
                args,
                large=like.large and len(key[1]) >= min(longest_small, len(like.text) // 2),
            )
            for key, args in zip(keys, batch, strict=True)
            if key not in self._solved
        }
        if new:
            self._reference = self._reference or Runner(
                self.sandbox, self.unit, self.unit.reference
            )
            outcomes = self._reference.run(list(new.values()), keep_going=True)
            for (key, case), outcome in zip(new.items(), outcomes, strict=True):
                self._solved[key] = self._completed(case, outcome)
                self._solved_bytes += len(key[1]) + 100
        return [self._solved[key] for key in keys]

    def _completed(self, case: Case, outcome: Outcome | None) -> Case | None:
        if not outcome or outcome.reply.raised or outcome.reply.unfinished:
            return None
        try:
            known = record(self.unit, case, outcome)
        except ShapeError:
            return None
        size = len(wire.dumps([case.args, *known]))
        return Case(case.function, case.args, known, large=case.large, size=size)

    def tidy(self) -> None:
        """Between submissions, forgets reduced cases once they take much memory."""
        if self._solved_bytes > _REMEMBERED_BYTES:
            for paper in self.papers.values():
                pairs = [case for pair in paper.growths for case in (pair.small, pair.large)]
                for case in [*paper.cases, *pairs]:
                    case.simpler, case.more_simpler = [], None
            self._solved, self._solved_bytes = {}, 0
            self.close()

    def states(self, case: Case, outcome: Outcome) -> list[Any]:
        if case.states is not None:
            return list(wire.loads(case.states))
        states = None if self.public else self.unit.explain.states_of.get(case.function.name)
        return list(states(case.values(outcome))) if states and not case.large else []

    def close(self) -> None:
        if self._reference:
            self._reference.close()
            self._reference = None


def _shorter_than(case: Case, candidates: Iterable[Args]) -> Iterator[Args]:
    seen = set()
    for args in map(tuple, candidates):
        text = literal(args)
        if (len(text), text) < (len(case.text), case.text) and text not in seen:
            seen.add(text)
            if case.function.accepts(args):
                yield args
