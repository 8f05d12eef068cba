"""The report: one self-contained page."""

from markupsafe import Markup

from grader.errors import AuthorError
from grader.exercise.course import QuestionUnit, Unit
from grader.exercise.submission import Submission
from grader.judge.result import Result
from grader.kinds.text import printable

from . import pages
from .cards import card, listings
from .cost import measured
from .failures import PUBLIC_PASS, failures, why_not_graded

SCRIPT = pages.inline(pages.STATIC / "report.js")
POLICY = pages.policy([pages.STYLE], [SCRIPT])

_environment = pages.environment()
_environment.globals.update(SCRIPT=SCRIPT, POLICY=POLICY, PUBLIC_PASS=PUBLIC_PASS)
_environment.filters.update(measured=measured, why_not_graded=why_not_graded)


def render(result: Result, unit: Unit, submission: Submission | None = None) -> str:
    """Call it in the process that graded, since a Result's evidence does not leave that."""
    if isinstance(unit, QuestionUnit) and submission and result.status == "graded":
        from .by_hand import Posed, render_marked

        return render_marked(result, Posed(unit, submission.instance))
    return _environment.get_template("report.html").render(
        title=_title(unit),
        student=printable(result.student),
        feedback=fragment(result, unit, submission, heading=True),
        scripted=not all(check.passed for check in result.checks),
    )


def fragment(
    result: Result, unit: Unit, submission: Submission | None = None, *, heading: bool = False
) -> Markup:
    """The report's content, for a page that loads `static/style.css` and `static/report.js`."""
    files = {**submission.helpers, unit.filename: submission.source} if submission else {}
    about = [result.student, result.file and f"Graded file: {result.file}"]
    text = _environment.get_template("feedback.html").render(
        result=result,
        title=_title(unit),
        heading=heading,
        about=[part for part in (*about, result.public and "Public cases only") if part],
        filename=unit.filename,
        passed=all(check.passed for check in result.checks),
        notices=[(notice, listings(notice.lines, files)) for notice in result.notices],
        cards=[card(failure, unit, files) for failure in failures(result)],
    )
    return Markup(printable(text))


def _title(unit: Unit) -> str:
    try:
        return unit.exercise.title
    except AuthorError:  # A broken exercise still gets its "not graded" page.
        return unit.name
