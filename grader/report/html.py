"""The report: one self-contained page."""

import jinja2

from grader.exercise.course import Unit
from grader.exercise.submission import Submission
from grader.judge.result import Result

environment = jinja2.Environment(loader=jinja2.PackageLoader("grader.report"), autoescape=True)


def render(result: Result, unit: Unit, submission: Submission | None = None) -> str:
    """Call it in the process that graded, since a Result's evidence does not leave that."""
    return environment.get_template("report.html").render(result=result, title=unit.name)
