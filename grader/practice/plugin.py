"""The pytest plugin that a handout loads. A test that takes `check` runs once for each check."""

import functools
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from grader.exercise.course import Course
from grader.exercise.submission import Submission
from grader.judge.grader import Grader
from grader.judge.result import Result
from grader.report import terminal

from . import debugging
from .check import practice_grader, write_report
from .work import Work

_Graded = tuple[Submission, Result, Path | None]
_course = functools.cache(Course)


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "check" in metafunc.fixturenames:
        course = _course(metafunc.definition.path.parent)
        checks = [
            pytest.param((Work(unit, course.root / unit.filename), c.name), id=f"{name}-{c.name}")
            for name in course.programming
            for unit in [course[name]]
            for function in unit.exercise.functions.values()
            for c in function.checks
        ]
        metafunc.parametrize("check", checks, indirect=True)


class _Desk:
    """Grades each file once, however many of its checks are asked about."""

    def __init__(self) -> None:
        self.grader: Grader | None = None
        self._graded: dict[Work, _Graded] = {}

    def graded(self, work: Work) -> _Graded:
        if work not in self._graded:
            self.grader = self.grader or practice_grader(_course(work.path.parent))
            submission = work.read()
            with debugging.children_undebugged():
                result = self.grader.grade(work.unit.name, submission)
            self._graded[work] = submission, result, write_report(work, submission, result)
        return self._graded[work]


@pytest.fixture(scope="session")
def _desk() -> Iterator[_Desk]:
    desk = _Desk()
    yield desk
    if desk.grader:
        desk.grader.close()


@pytest.fixture
def check(request: pytest.FixtureRequest, _desk: _Desk) -> Callable[[], None]:
    """Call it to run one check. Under a debugger it also makes the failing call in this process."""
    return functools.partial(_run, _desk, request.config, *request.param)


def _run(desk: _Desk, config: pytest.Config, work: Work, name: str) -> None:
    __tracebackhide__ = True
    if not work.path.is_file():
        pytest.fail(f"{work.path} is missing. Your work must have that name.", pytrace=False)
    submission, result, report = desk.graded(work)
    if result.status != "graded":
        pytest.fail(f"This could not be checked. {result.error}", pytrace=False)
    outcome = next(each for each in result.checks if each.name == name)
    evidence = outcome.evidence
    post_mortem = config.getoption("usepdb") and evidence and evidence.outcome.reply.raised
    if post_mortem or debugging.is_debugging(submission):
        assert desk.grader
        paper = desk.grader.exam(work.unit.name).papers[
            work.unit.exercise.functions[outcome.function]
        ]
        typical = paper.small[len(paper.small) // 2]
        cases = [*evidence.earlier, evidence.case] if evidence else [typical]
        print(f"Running {outcome.counterexample or 'a public case'} for the debugger.")
        debugging.replay(work, submission, cases)
    if outcome.blocked:
        pytest.fail(outcome.message, pytrace=False)
    if not outcome.passed:
        alone = {"checks": [outcome], "score": outcome.points, "max_score": outcome.max_points}
        lines = terminal.text(result.model_copy(update=alone), report=report).plain.split("\n")
        pytest.fail("\n".join([outcome.message, *lines[1:]]), pytrace=False)


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    terminalreporter.write_line("These are the public cases only. Grading uses more.")
