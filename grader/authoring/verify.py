"""Grades an exercise itself: does it give the right marks to submissions of known quality?"""

from collections.abc import Iterator

from grader.errors import AuthorError
from grader.exercise.course import Unit
from grader.exercise.submission import Submission
from grader.judge.grader import Grader
from grader.judge.result import CheckResult, Result

from .variants import variants


def verify(grader: Grader, unit: Unit) -> Iterator[str]:
    """Yields each problem, with what to do about it."""
    try:
        if any(unit.frozen(public=each).sources != unit.sources_digest for each in (False, True)):
            yield f"The frozen cases are out of date. Run: grader freeze {unit.name}"
            return
        for test in (_right_solutions, _slow_solutions, _stub, _known_mistakes):
            yield from test(grader, unit)
    except AuthorError as error:
        yield str(error)


def graded(grader: Grader, unit: Unit, submission: Submission) -> Result:
    result = grader.grade(unit.name, submission)
    if result.error:
        raise AuthorError(result.error)
    return result


def _failed(result: Result) -> list[CheckResult]:
    return [check for check in result.checks if not check.passed]


def _described(check: CheckResult) -> str:
    call = f" on {check.counterexample[:300]}" if check.counterexample else ""
    return f"{check.name}{call}: {check.message}"


def _right_solutions(grader: Grader, unit: Unit) -> Iterator[str]:
    for path, submission in {"solution.py": unit.reference, **unit.others("right")}.items():
        for check in _failed(graded(grader, unit, submission))[:1]:
            yield f"{unit.hidden / path} fails {_described(check)} Mend it, or the check."


def _slow_solutions(grader: Grader, unit: Unit) -> Iterator[str]:
    for path, submission in unit.others("slow").items():
        failed = _failed(graded(grader, unit, submission))
        if not failed:
            yield f"{unit.hidden / path} gets full marks. Add a growth pair that shows it is slow."
        for check in [check for check in failed if check.kind != "cost"][:1]:
            yield (
                f"{unit.hidden / path} should lose only cost marks, but fails {_described(check)} "
                "Mend it, or make the small cases smaller."
            )


def _stub(grader: Grader, unit: Unit) -> Iterator[str]:
    if graded(grader, unit, Submission(unit.stub)).score:
        yield f"{unit.public / unit.filename} earns marks. Have it raise NotImplementedError."


def _known_mistakes(grader: Grader, unit: Unit) -> Iterator[str]:
    for variant in variants(unit):
        failed = _failed(graded(grader, unit, variant.submission))
        failed = [check for check in failed if check.function == variant.function]
        named = {check.diagnosis for check in failed} - {None}
        start = f"{variant.place}: the mistake {variant.name!r} in {variant.function}"
        if variant.convention and all(check.kind == "cost" for check in failed):
            continue
        if not failed:
            yield f"{start} is not caught. Make generate.py draw inputs that expose it."
        elif variant.name not in named:
            yield (
                f"{start} is diagnosed as {' or '.join(map(repr, sorted(map(str, named)))) or 'nothing'}. "
                "Merge it with any mistake that gives the same results, or add cases that part them."
            )
