"""What Gradescope runs: grades `submission/` and writes `results/results.json`."""

import json
import sys
from pathlib import Path
from typing import Any

from grader.errors import GraderError
from grader.exercise.archives import folder_files
from grader.exercise.course import Course
from grader.exercise.submission import Submission
from grader.judge.grader import Grader, ungraded
from grader.judge.result import Result
from grader.report import terminal
from grader.report.failures import no_score
from grader.sandbox.sandbox import Confinement

from .work import find_work

_CONFINEMENT = Confinement(memory=450 << 20)
"""Gradescope's default container has 768 MB, and going over it would lose every result."""


def _test(result: Result, filename: str) -> dict[str, Any]:
    missing = f"No solution was found. Hand in {filename}."
    return {
        "name": result.exercise,
        "score": result.score or 0,
        "max_score": result.max_score,
        "output": missing if result.status == "missing" else terminal.text(result).plain,
    }


def results(root: Path) -> dict[str, Any]:
    """Work that is not graded gets no score at all, which Gradescope flags for the staff."""
    course = Course(root / "source" / "course")
    found = find_work(course, course.names, folder_files(root / "submission")).work
    tests, total = [], 0.0
    with Grader(course, _CONFINEMENT) as grader:
        for name in course.names:
            work = found.get(name)
            if isinstance(work, GraderError):
                return _not_graded(str(work))
            result = grader.grade(name, work) if isinstance(work, Submission) else None
            result = result or ungraded(course, name, "")
            if result.error:
                raise GraderError(result.error)
            tests.append(_test(result, course[name].filename))
            total += result.score or 0
    return {"score": round(total, 2), "test_output_format": "text", "tests": tests}


def _not_graded(cause: str = "") -> dict[str, Any]:
    return {"output": no_score(cause), "output_format": "text"}


def main(root: Path) -> None:
    try:
        written = results(root)
    except GraderError as error:
        print(error)  # Only staff see the standard output.
        written = _not_graded()
    (root / "results").mkdir(exist_ok=True)
    (root / "results" / "results.json").write_text(json.dumps(written))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
