import io
import sys
from pathlib import Path

import click

from . import options


@click.command("check")
@click.argument("files", nargs=-1, type=options.FILE)
@click.option("--exercise", metavar="NAME", help="For a file that is not called NAME.py.")
@click.option("--watch", is_flag=True, help="Check again whenever a file is saved.")
@options.course
def command(files: tuple[Path, ...], exercise: str | None, watch: bool, root: Path | None) -> None:
    """Check your own work on the public cases. It runs your code without a sandbox."""
    from rich.console import Console

    from grader.practice import check
    from grader.practice.work import find_work

    if isinstance(sys.stdout, io.TextIOWrapper):  # On Windows a pipe cannot carry every sign.
        sys.stdout.reconfigure(errors="backslashreplace")
    course, console = options.open_course(root), Console()
    works = find_work(course, files, exercise)
    with check.practice_grader(course) as grader:
        if watch:
            return check.watch(grader, works, console)
        outcomes: list[bool] = []
        for work in works:
            if outcomes:
                console.out()
            outcomes.append(check.check(grader, work, work.read(), console))
    raise SystemExit(not all(outcomes))
