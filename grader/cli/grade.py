from collections import Counter
from pathlib import Path

import click

from . import options


@click.command("grade")
@click.argument("files", nargs=-1, required=True, type=options.EXISTING)
@click.option("--exercise", metavar="NAME", help="For a file that is not called NAME.py.")
@click.option("--student", metavar="ID", help="Whose typed answers, if they name no sheet.")
@click.option("--out", type=options.FOLDER, default="grader-reports", show_default=True)
@options.unconfined
@options.course
def command(
    files: tuple[Path, ...],
    exercise: str | None,
    student: str | None,
    out: Path,
    unconfined: bool,
    root: Path | None,
) -> None:
    """Grade files, notebooks or zips, and write a report for each."""
    from grader.classroom.single import work_in
    from grader.judge.grader import Grader
    from grader.report import terminal
    from grader.report.html import render

    course = options.open_course(root)
    work = work_in(course, files, exercise, student)
    seen: Counter[str] = Counter()
    results = []
    with Grader(course, options.confinement(unconfined)) as grader:
        for path, name, submission in work:
            owner = student or (str(path) if len(work) > 1 else "")
            result = grader.grade(name, submission, student=owner)
            seen[name] += 1
            result.report = f"{name}{f'-{seen[name]}' * (seen[name] > 1)}.html"
            out.mkdir(parents=True, exist_ok=True)
            (out / result.report).write_text(render(result, course[name], submission), "utf-8")
            terminal.show(result, report=out / result.report, staff=True)
            results.append(result)
    lines = "".join(f"{result.model_dump_json()}\n" for result in results)
    (out / "results.jsonl").write_text(lines, "utf-8")
    raise SystemExit(any(result.status == "error" for result in results))
