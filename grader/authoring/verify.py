"""Grades an exercise itself: does it give the right marks to submissions of known quality?"""

import itertools
from collections import Counter
from collections.abc import Iterator

from grader.errors import AuthorError
from grader.exercise.course import QuestionUnit, Unit
from grader.exercise.submission import Submission
from grader.judge.exam import Exam, Paper
from grader.judge.grader import Grader
from grader.judge.marking import mark
from grader.judge.result import CheckResult, Result
from grader.kinds.text import literal
from grader.runtime.wire import Raised

from . import statement
from .variants import variants
from .verify_question import verify_question

_COMMONEST_ANSWERS = 2
_CONSTANT_FUNCTION = "def {0}(*_): return {1}"
_CONSTANT_CLASS = """
class {0}:
    def __init__(self, *_): pass
    def __getattr__(self, _): return lambda *_: {1}
"""


def verify(grader: Grader, unit: Unit) -> Iterator[str]:
    """Yields each problem, with what to do about it."""
    if isinstance(unit, QuestionUnit):
        yield from verify_question(unit)
        return
    try:
        if any(unit.frozen(public=each).sources != unit.sources_digest for each in (False, True)):
            yield f"The frozen cases are out of date. Run: grader freeze {unit.name}"
            return
        papers = grader.exam(unit.name).papers
        yield from statement.false_examples(unit)
        yield from statement.unlike_signatures(unit, papers)
        for paper in papers.values():
            yield from _gaps(unit, paper)
        yield from _right_solutions(grader, unit)
        yield from _public_cases(grader, unit)
        yield from _slow_solutions(grader, unit)
        yield from _stub(grader, unit)
        yield from _constant_answers(grader, unit)
        yield from _known_mistakes(grader, unit)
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


def _gaps(unit: Unit, paper: Paper) -> Iterator[str]:
    start = f"{unit.hidden / 'generate.py'}: {paper.function.name}"
    for bit, feature in enumerate(paper.frozen.features):
        if not any(case.features >> bit & 1 for case in paper.cases):
            yield f"{start} has no case with {feature}. Run: grader freeze {unit.name}"
    has_cost = paper.function.cost_check is not None
    if has_cost and not (paper.large or paper.frozen.growths):
        yield f"{start} has cost marks, but nothing to measure. Add cases.growth or large cases."
    if paper.frozen.growths and not has_cost:
        yield f"{start} has a growth pair, which only a cost check runs. Add .cost() in checks.py."


def _right_solutions(grader: Grader, unit: Unit) -> Iterator[str]:
    for path, submission in {"solution.py": unit.reference, **unit.others("right")}.items():
        for check in _failed(graded(grader, unit, submission))[:1]:
            yield f"{unit.hidden / path} fails {_described(check)} Mend it, or the check."


def _public_cases(grader: Grader, unit: Unit) -> Iterator[str]:
    exam = Exam(grader.sandbox, unit, unit.frozen(public=True), public=True)
    for check in _failed(mark(exam, unit.reference))[:1]:
        yield (
            f"On the public cases, the reference fails {_described(check)} Mend the check: "
            "for a constant, it gets None as `expected` there."
        )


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


def _constants(paper: Paper) -> dict[str, str]:
    """The source of each submission that ignores its input, by what it does."""
    name, mode = paper.function.name, paper.function.mode
    if mode == "constant":
        return {}
    answers = [case.expected for case in paper.small]
    if mode == "class":
        answers = [answer for results in answers for answer in results]
    common = Counter(literal(answer) for answer in answers if not isinstance(answer, Raised))
    template = _CONSTANT_CLASS if mode == "class" else _CONSTANT_FUNCTION
    texts = ["None", *(text for text, _ in common.most_common(_COMMONEST_ANSWERS))]
    return {text: template.format(name, text) for text in texts}


def _constant_answers(grader: Grader, unit: Unit) -> Iterator[str]:
    papers = grader.exam(unit.name).papers
    tables = [_constants(paper).items() for paper in papers.values()]
    reported = set()
    for row in itertools.zip_longest(*tables):
        chosen = {f.name: each for f, each in zip(papers, row, strict=True) if each}
        source = "\n".join(["import math", *(code for _, code in chosen.values())])
        for check in graded(grader, unit, Submission(source.encode())).checks:
            if check.points and check.name not in reported:
                reported.add(check.name)
                yield (
                    f"Always returning {chosen[check.function][0][:80]} earns marks in "
                    f"{check.name}. Tighten that check, or draw cases with other answers."
                )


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
            instead = " or ".join(map(repr, sorted(map(str, named)))) or "nothing"
            yield (
                f"{start} is diagnosed as {instead}. Merge it with any mistake that gives the "
                "same results, or add cases that part them."
            )
