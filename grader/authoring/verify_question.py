"""Tries a question on a large class of made-up students."""

import json
import statistics
from collections.abc import Iterator

from grader.errors import AuthorError
from grader.exercise.by_hand.model import Problem, code_of
from grader.exercise.by_hand.typed import UnreadableAnswers, key_texts, read_answers, written
from grader.exercise.course import QuestionUnit
from grader.judge.by_hand import mark_answers

STUDENTS = 1000
_DISTINCT = 0.99
_LOOKED_AT = 25
"""Instances that are also drawn, and have their keys confirmed."""
_TELLING = 12
"""A shorter key, such as a number, may stand on a sheet by chance."""


def verify_question(unit: QuestionUnit) -> Iterator[str]:
    """Each problem, with what to do about it."""
    try:
        yield from dict.fromkeys(_problems(unit))
    except AuthorError as error:
        yield str(error)


def _problems(unit: QuestionUnit) -> Iterator[str]:
    question, steps = unit.question, []
    instances = [question.instance(b"%d" % number) for number in range(STUDENTS)]
    if instances[0] != question.instance(b"0"):
        yield "One seed gave two instances. Draw only from the `chance` that is passed in."
    if (distinct := len(set(instances))) < _DISTINCT * STUDENTS:
        yield f"{STUDENTS:,} students got {distinct:,} different instances. Make draw vary more."
    for number, instance in enumerate(instances):
        problem = question.problem(instance)
        steps.append(problem.steps)
        found = list(_marking_problems(unit, problem, instance))
        if number < _LOOKED_AT:
            found += _sheet_problems(unit, problem, instance)
        if found:
            yield from (f"{each} The instance: {instance[:500]}" for each in found)
            return
    median = statistics.median(steps)
    if not 0.75 * median <= min(steps) <= max(steps) <= 1.25 * median:
        yield (
            f"Instances take from {min(steps)} to {max(steps)} steps, around {median:g}. Hold them "
            "within a quarter of that, with @question.requires."
        )


def _marking_problems(unit: QuestionUnit, problem: Problem, instance: str) -> Iterator[str]:
    if sum(part.worth for part in problem.parts) != unit.possible:
        yield "Instances are worth different totals. Give them all the same points."
    try:
        answers = read_answers(problem, written(code_of(instance), key_texts(problem)).encode())
    except UnreadableAnswers as error:
        yield f"The key does not fit its form. {error}"
        return
    for check in mark_answers(unit.name, problem, answers).checks:
        if not check.passed:
            yield f"The key to {check.name} loses marks: {check.message} Mend it or its check."


def _sheet_problems(unit: QuestionUnit, problem: Problem, instance: str) -> Iterator[str]:
    if not problem.svg.startswith("<svg"):
        yield "There is no picture. It may be too large to draw: make instances smaller."
    shown = " ".join([unit.spec, problem.text, problem.svg, *(p.prompt for p in problem.parts)])
    for name, key in key_texts(problem).items():
        if len(key) >= _TELLING and key in shown:
            yield f"The sheet shows the key to {name}. Reject such instances, or show less."
    for confirmation in unit.question.confirmations:
        confirmation.require(values := json.loads(instance))
        if not confirmation(values):
            yield f"{confirmation.place}: {confirmation.name} does not hold. Mend the key."
