"""Marks typed answers to a question. Nothing in the result gives the key away."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from grader.exercise.by_hand.model import Part, Problem, Slip, code_of
from grader.exercise.by_hand.typed import UnreadableAnswers, read_answers
from grader.exercise.compare import Wrong
from grader.exercise.course import QuestionUnit
from grader.exercise.injection import Injected
from grader.exercise.submission import Submission

from .result import CheckResult, Notice, Result, rounded

BLANK = "No answer was given."


def mark_typed(unit: QuestionUnit, submission: Submission) -> Result:
    """An answer that cannot be read may be right, so it goes to a person and is not a zero."""
    assert submission.instance, "the student's instance comes with their answers"
    problem = unit.question.problem(submission.instance)
    try:
        result = mark_answers(unit.name, problem, read_answers(problem, submission.source))
    except UnreadableAnswers as error:
        rest = mark_answers(unit.name, problem, error.readable)
        result = Result(exercise=unit.name, status="error", max_score=rest.max_score)
        result.error = f"{error} The rest earns {rest.score:g} of {rest.max_score:g}."
        result.notices = [Notice(message=str(error))]
    result.file, result.sheet = submission.origin, code_of(submission.instance)
    return result


def mark_answers(name: str, problem: Problem, answers: Mapping[str, Any]) -> Result:
    given = {part.name: answers.get(part.name) for part in problem.parts}
    marks = [_marked(part, given) for part in problem.parts]
    earned, possible = sum(points for points, _ in marks), sum(p.worth for p in problem.parts)
    return Result(
        exercise=name,
        status="graded",
        score=rounded(Fraction(earned), Fraction(possible)),
        max_score=rounded(Fraction(possible), Fraction(possible)),
        checks=[check for _, check in marks],
    )


def _fault(part: Part, given: Mapping[str, Any]) -> Wrong | None:
    if given[part.name] is None:
        return Wrong(BLANK)
    try:
        if part.check:
            check = Injected(part.check)
            check.require(given)
            check(given)
        else:
            part.form.judge(given[part.name], part.key)
    except Wrong as wrong:
        return wrong
    return None


def _shows(part: Part, slip: Slip, answer: Any) -> bool:
    if callable(slip.answer):
        return bool(slip.answer(answer))
    try:
        part.form.judge(answer, slip.answer)
    except Wrong:
        return False
    return True


def _marked(part: Part, given: Mapping[str, Any]) -> tuple[Fraction, CheckResult]:
    answer, wrong = given[part.name], _fault(part, given)
    share = Fraction(min(max(wrong.share, 0), 0.99) if wrong else 1).limit_denominator(1000)
    slips = [s for s in part.slips if wrong and answer is not None and _shows(part, s, answer)]
    slip = slips[0] if len({each.cause for each in slips}) == 1 else None
    return part.worth * share, CheckResult(
        name=part.name,
        function=part.name,
        kind="trace" if part.form.entry == "list" else "answer",
        rule=part.prompt,
        cases=1,
        passed=not wrong,
        points=rounded(part.worth * share, part.worth),
        max_points=rounded(part.worth, part.worth),
        message=wrong.message if wrong else "",
        failures=bool(wrong),
        given=None if answer is None else part.form.write(answer).strip("\n"),
        diagnosis=slip.cause if slip else None,
        hint=slip.hint if slip else None,
    )
