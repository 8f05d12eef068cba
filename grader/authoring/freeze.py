"""Draws an exercise's cases once, has the reference solve them, and stores them as data."""

import random
from collections.abc import Iterable

from grader.errors import AuthorError
from grader.exercise.course import Unit
from grader.exercise.frozen import (
    Frozen,
    FrozenCase,
    FrozenFunction,
    FrozenMistake,
    pack_digests,
)
from grader.exercise.model import Function
from grader.judge.exam import Exam
from grader.judge.runner import Runner
from grader.judge.sitting import sit
from grader.judge.verdict import digest_of, faults_of
from grader.runtime import wire
from grader.sandbox.sandbox import Sandbox

from .drawing import draw
from .solving import Solved, Solver, require_loadable
from .variants import Variant, variants

PUBLIC_SMALL, PUBLIC_LARGE = 60, 3
WITNESSES = 5
_WITNESS_POOL = 3000
FEATURE_CASES = 5


def freeze(sandbox: Sandbox, unit: Unit, seed: int | None = None) -> Frozen:
    """Writes the hidden and the public cases. The public ones do not depend on `seed`, which by
    default is the last one used."""
    if seed is None:
        seed = _last_seed(unit)
    hidden = Frozen(seed=seed, sources=unit.sources_digest, functions={})
    public = Frozen(seed=0, sources=unit.sources_digest, functions={})
    _ = unit.exercise, unit.spec  # So that a mistake in either is the first thing reported.
    wrong = variants(unit)
    with Runner(sandbox, unit, unit.reference) as reference:
        require_loadable(unit, reference)
        for name, function in unit.exercise.functions.items():
            freezer = _Freezer(sandbox, unit, function, reference)
            own = [variant for variant in wrong if variant.function == name]
            hidden.functions[name], public.functions[name] = freezer.freeze(seed, own)
    for frozen in (hidden, public):
        _add_mistakes(sandbox, unit, frozen, wrong, public=frozen is public)
    hidden.write(unit.frozen_path(public=False))
    public.write(unit.frozen_path(public=True))
    return hidden


def _last_seed(unit: Unit) -> int:
    try:
        return unit.frozen().seed
    except AuthorError:
        return 0


class _Freezer:
    def __init__(self, sandbox: Sandbox, unit: Unit, function: Function, reference: Runner) -> None:
        self._sandbox = sandbox
        self._unit = unit
        self._function = function
        self._solver = Solver(unit, function, reference)
        name = function.name
        self._sources = [source for source in unit.cases.sources if source.function == name]
        self._growths = [growth for growth in unit.cases.growths if growth.function == name]

    def freeze(self, seed: int, wrong: list[Variant]) -> tuple[FrozenFunction, FrozenFunction]:
        function = self._function
        if function.mode == "constant":
            secret = FrozenCase(data=wire.dumps([(), None, [], [], None]))
            solved = self._solver.solve([()], large=False)
            return FrozenFunction(cases=[solved[0].frozen]), FrozenFunction(cases=[secret])
        public: list[Solved] = []
        hidden: list[Solved] = []
        for number, source in enumerate(self._sources):
            if source.strategies or source.calls is not None:
                sample = draw(source, function, min(source.count, 200), f"public/{number}")
                random.Random(0).shuffle(sample)
                share = min(PUBLIC_LARGE if source.large else PUBLIC_SMALL, -(-len(sample) // 3))
                public += self._solver.solve(sample[:share], large=source.large)
            drawn = draw(source, function, source.count, f"{seed}/{function.name}/{number}")
            (public if source.public else hidden).extend(
                self._solver.solve(drawn, large=source.large)
            )
        if all(solved.case.large for solved in public + hidden):
            raise AuthorError(
                f"{self._unit.hidden / 'generate.py'}: {function.name} has no small cases. "
                f'Add some, with cases.draw("{function.name}", ...).'
            )
        if all(solved.case.large for solved in public):
            public.append(min(hidden, key=lambda solved: solved.order))
        hidden += public
        hidden += self._witnesses(hidden, wrong, seed)
        self._require_features(_distinct(hidden))
        return self._assembled(hidden, str(seed)), self._assembled(public, "public")

    def _assembled(self, solved: list[Solved], seed: str) -> FrozenFunction:
        states = self._unit.explain.states_of.get(self._function.name) if seed == "public" else None
        cases = []
        for each in _distinct(solved):
            shown = states and not each.case.large
            text = (
                wire.dumps(list(states(each.case.values(each.outcome))))
                if states and shown
                else None
            )
            cases.append(each.frozen.model_copy(update={"states": text}))
        return FrozenFunction(
            cases=cases,
            growths=[self._solver.growth(growth, seed) for growth in self._growths],
            features=[test.text.rstrip(".") for test in self._solver.features],
        )

    def _witnesses(self, solved: list[Solved], wrong: list[Variant], seed: int) -> list[Solved]:
        """More cases for each known mistake that few of those drawn expose."""
        small = [each for each in solved if not each.case.large]
        rare = [v for v in wrong if not v.convention and len(self._failing(v, small)) < WITNESSES]
        pool: list[Solved] = []
        for number, source in enumerate(self._sources if rare else []):
            if not source.large and source.count > 1:
                count = min(_WITNESS_POOL, 3 * source.count)
                inputs = draw(source, self._function, count, f"{seed}/witness/{number}")
                pool += self._solver.solve(inputs, large=False)
        return [each for variant in rare for each in self._failing(variant, pool)[:WITNESSES]]

    def _failing(self, variant: Variant, solved: list[Solved]) -> list[Solved]:
        with Runner(self._sandbox, self._unit, variant.submission) as runner:
            outcomes = runner.run([each.case for each in solved])
        if None in outcomes:  # It hangs, and one case of that is all that grading will see.
            return solved[: outcomes.index(None)][-WITNESSES:] * WITNESSES
        pairs = zip(solved, outcomes, strict=True)
        return [each for each, outcome in pairs if outcome and faults_of(each.case, outcome)]

    def _require_features(self, solved: list[Solved]) -> None:
        for bit, test in enumerate(self._solver.features):
            covered = sum(each.frozen.features >> bit & 1 for each in solved)
            if covered < min(FEATURE_CASES, -(-len(solved) // 10)):
                raise AuthorError(
                    f"{test.place}: only {covered} of {self._function.name}'s {len(solved)} cases "
                    f"have the feature {test.text!r}. Make the strategy build it more often, or "
                    "add cases that have it."
                )


def _distinct(solved: Iterable[Solved]) -> list[Solved]:
    ordered = sorted(solved, key=lambda each: each.order, reverse=True)
    return sorted({each.case.text: each for each in ordered}.values(), key=lambda each: each.order)


def _add_mistakes(
    sandbox: Sandbox, unit: Unit, frozen: Frozen, wrong: list[Variant], *, public: bool
) -> None:
    """Each variant sits the exam as a student would, so that like results have like digests."""
    exam = Exam(sandbox, unit, frozen, public=public)
    for variant in wrong:
        function = unit.exercise.functions[variant.function]
        if public and function.mode == "constant":
            continue
        with Runner(sandbox, unit, variant.submission) as runner:
            for error in runner.load().errors:
                raise AuthorError(f"{variant.place}: {error.type}: {error.text}. Mend the mistake.")
            findings = sit(exam, runner, [function])[function]
        cases, digests = len(exam.papers[function].cases), {}
        for check in findings.failures:
            runs = findings.symptoms(check)[0]
            failures = {case.index: digest_of(case, outcome, check) for case, outcome in runs}
            if check.kind != "cost":
                digests[check.name] = pack_digests(failures, cases)
        if digests:
            frozen.functions[function.name].mistakes.append(
                FrozenMistake(name=variant.name, hint=variant.hint, digests=digests)
            )
