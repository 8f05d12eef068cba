"""The report in short, for a terminal. A student's text is never read as markup or as controls."""

import textwrap
from collections.abc import Iterator
from pathlib import Path

from rich.console import Console
from rich.text import Text

from grader.judge.result import Line, Result
from grader.kinds.text import count, printable

from .failures import PUBLIC_PASS, Failure, failures, why_not_graded
from .values import cut, points

_LONGEST_VALUE = 240
_MOST_OUTPUT_LINES = 5
_MOST_CODE_LINES = 3
_COLOURS = {"good": "green", "bad": "red", "": ""}


def show(
    result: Result,
    console: Console | None = None,
    *,
    report: Path | str | None = None,
    staff: bool = False,
) -> None:
    """`report` is where the full report is. With `staff`, it says why work was not graded."""
    console = console or Console()
    console.print(text(result, report=report, staff=staff), soft_wrap=True)


def text(result: Result, *, report: Path | str | None = None, staff: bool = False) -> Text:
    """What `show` prints. `.plain` has it without colour."""
    lines = list(_lines(result, staff))
    if report:
        lines += [Text(), _line(f"Full report: {report}")]
    return Text("\n").join(lines)


def _line(words: str, style: str = "", indent: int = 0) -> Text:
    return Text(textwrap.indent(printable(words), " " * indent), style)


def _lines(result: Result, staff: bool) -> Iterator[Text]:
    name = ", ".join(filter(None, (result.student, result.exercise)))
    if result.status == "missing":
        yield _line(f"{name}: nothing was handed in", "bold yellow")
        return
    if result.status == "error":
        yield _line(f"{name}: not graded", "bold yellow")
        yield _line(result.error if staff and result.error else why_not_graded(result))
        return
    passed = all(check.passed for check in result.checks)
    score = f"{points(result.score)} / {points(result.max_score)}"
    scope = " on the public cases" if result.public else ""
    yield _line(f"{name}: {score}{scope}", "bold green" if passed else "bold red") + _line(
        f"  ({result.file})" if result.file else "", "not bold dim"
    )
    for check in result.checks:
        mark, colour = ("pass", "green") if check.passed else ("FAIL", "red")
        if check.blocked:
            mark, colour = "wait", "yellow"
        earned = f"{points(check.points)}/{points(check.max_points)}"
        rule = check.message if check.blocked else f"{check.function}: {check.rule}"
        yield Text.assemble("  ", (mark, colour), f" {earned:>5}  ", _line(rule))
    for notice in result.notices:
        yield Text()
        yield _line(notice.message, "yellow")
        yield from _code(notice.lines)
        yield from _output(notice.output)
    if result.sheet:
        yield from _wrong_parts(result)
        return
    for failure in failures(result):
        yield Text()
        yield from _failure(failure)
    if passed and result.public:
        yield _line(PUBLIC_PASS)


def _wrong_parts(result: Result) -> Iterator[Text]:
    for check in result.checks:
        if not check.passed:
            yield _line(f"{check.name}: {check.message}", "red")
        if check.diagnosis:
            cause = f"This looks like the work of someone who {check.diagnosis}. {check.hint}"
            yield _line(cause.rstrip(), "cyan", 2)


def _failure(failure: Failure) -> Iterator[Text]:
    yield _line(failure.functions, "bold")
    for message in failure.messages:
        yield _line(message, "red", 2)
    rows = failure.rows(_LONGEST_VALUE)
    width = max((len(row.label) for row in rows), default=0)
    for label, (before, differs, after), look in rows:
        marked = _line(differs, f"bold underline {_COLOURS[look]}")
        yield Text.assemble(f"  {label + ':':<{width + 2}}", _line(before), marked, _line(after))
    if (comparison := failure.comparison) and (step := comparison.divergence):
        yield _line(f"{comparison.summary} {step.note}".strip(), indent=2)
        for label, value in step.state.items():
            yield _line(f"{label}: {value}", indent=4)
    yield from _code(failure.lines)
    yield from _output(failure.output)
    if failure.repeats:
        yield _line("This looks like the same mistake.", "cyan", 2)
        return
    for cause, hint in failure.causes.items():
        yield _line(f"Your code behaves like a solution that {cause}.", "cyan", 2)
        if hint:
            yield _line(f"Hint: {hint}", indent=2)
    if failure.pattern:
        yield _line(f"Every input that it fails on has {failure.pattern}.", "cyan", 2)


def _code(lines: list[Line]) -> Iterator[Text]:
    for line in lines[-_MOST_CODE_LINES:]:
        yield _line(f"{line.file}, line {line.number}:  {line.text}", indent=4)


def _output(output: str) -> Iterator[Text]:
    if lines := output.splitlines():
        yield _line("It printed:", "dim", 2)
        for line in lines[:_MOST_OUTPUT_LINES]:
            yield _line(cut(line, _LONGEST_VALUE), indent=4)
        if len(lines) > _MOST_OUTPUT_LINES:
            yield _line(f"and {count(len(lines) - _MOST_OUTPUT_LINES, 'more line')}", "dim", 4)
