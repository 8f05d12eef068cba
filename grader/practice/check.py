"""A student's own run, on the public cases."""

import contextlib
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.console import Console

from grader.exercise.archives import Unusable
from grader.exercise.course import Course
from grader.exercise.submission import Submission
from grader.judge.grader import Grader
from grader.judge.result import Result
from grader.report import terminal
from grader.sandbox.sandbox import OWN_CODE

from .work import Work

_POLL_SECONDS = 0.2


def practice_grader(course: Course) -> Grader:
    return Grader(course, OWN_CODE, public=True)


def passed(result: Result) -> bool:
    return result.status == "graded" and all(check.passed for check in result.checks)


def write_report(work: Work, submission: Submission, result: Result) -> Path | None:
    """Beside the student's file. With nothing to show, one is written only to replace another."""
    path = work.path.with_suffix(".report.html")
    nothing_to_show = passed(result) or submission.source == work.unit.stub
    if result.status != "graded" or (nothing_to_show and not path.exists()):
        return None
    from grader.report.html import render

    with contextlib.suppress(OSError):  # The terminal has the gist, even in a read-only folder.
        path.write_text(render(result, work.unit, submission), "utf-8")
        return None if passed(result) else path
    return None


def check(grader: Grader, work: Work, submission: Submission, console: Console) -> bool:
    result = grader.grade(work.unit.name, submission)
    # Nothing hidden is in use, so the cause of our own failure may be shown.
    terminal.show(result, console, report=write_report(work, submission, result), staff=True)
    if submission.helpers:
        names = ", ".join(sorted(submission.helpers))
        console.out(f"{work.path.name} imports {names}. Hand them in together.", highlight=False)
    return passed(result)


def changes(works: Sequence[Work]) -> Iterator[list[tuple[Work, Submission]]]:
    """All the work at first, then whatever has changed, each time that something is saved."""
    last: dict[Work, Submission] = {}
    previous = {work: work.read() for work in works}
    while True:
        # An editor may empty a file before it fills it, so wait for two like readings.
        current = _readable(works)
        settled = [(w, now) for w, now in current.items() if now == previous.get(w) != last.get(w)]
        if settled:
            last.update(settled)
            yield settled
        previous = current
        time.sleep(_POLL_SECONDS)


def _readable(works: Sequence[Work]) -> dict[Work, Submission]:
    found = {}
    for work in works:
        # Some editors save by removing and renaming, and half a notebook cannot be read.
        with contextlib.suppress(OSError, Unusable):
            found[work] = work.read()
    return found


def watch(grader: Grader, works: Sequence[Work], console: Console) -> None:
    """Until Ctrl+C."""
    with contextlib.suppress(KeyboardInterrupt):
        for changed in changes(works):
            console.clear()
            for work, submission in changed:
                check(grader, work, submission, console)
                console.out()
            console.out("Save a file to check it again. Ctrl+C stops.", style="dim")
