from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from . import options
from .progress import progress_bar

if TYPE_CHECKING:
    from grader.classroom.batch import Request, Summary
    from grader.classroom.pool import Pool

_MOST_LISTED = 10


@click.command("batch")
@click.argument("path", type=options.EXISTING)
@click.option("--out", type=options.FOLDER, required=True, help="Run it again to carry on.")
@click.option(
    "--exercise", "exercises", metavar="NAME", multiple=True, help="By default, all handed in."
)
@click.option("--roster", type=options.FILE, help="A class list, or the LMS's grade export.")
@click.option("--policy", type=options.FILE, help="By default, policy.toml in the --out folder.")
@click.option("--column", help="The column of the LMS's grade file to fill in.")
@click.option("--scale/--no-scale", default=True, help="Scale scores to that column's maximum.")
@options.jobs
@click.option("--scheduler", metavar="ADDRESS", help="Grade on this Dask cluster.")
@options.unconfined
@options.course
def command(
    jobs: int | None, scheduler: str | None, unconfined: bool, root: Path | None, **settings: Any
) -> None:
    """Grade a class: an LMS's download, or a folder or zip of STUDENT/NAME.py."""
    from grader.classroom.batch import Request
    from grader.classroom.pool import open_pool

    course, confinement = options.open_course(root), options.confinement(unconfined)
    with open_pool(course, confinement, jobs=jobs, scheduler=scheduler) as pool:
        grade_class(Request(**settings), pool)


def grade_class(request: "Request", pool: "Pool") -> None:
    from grader.classroom.batch import run_batch
    from grader.kinds.text import printable

    with progress_bar("Grading") as progress:
        summary = run_batch(request, pool, progress)
    click.echo(printable("\n".join(_lines(summary, request.out))))
    if summary.failed:
        raise click.ClickException(f"{summary.failed} not graded. Run this again to retry them.")


def _lines(summary: "Summary", out: Path) -> list[str]:
    counts = Counter("graded" if r.mark.score is not None else str(r.mark) for r in summary.rows)
    totals = ", ".join(f"{number:,} {status}" for status, number in counts.most_common())
    lines = [f"{totals}. Grading ran on {summary.graded:,}."]
    lists = {
        "For a person to look at": [
            f"{row.student}, {row.exercise}: {cause}"
            for row in summary.rows
            for cause in row.attention
        ],
        "Marks that moved": [
            f"{m.student}, {m.exercise}: {m.before} -> {m.after}" for m in summary.moves
        ],
        "Notes": summary.notes,
    }
    for title, items in lists.items():
        more = [f"and {len(items) - _MOST_LISTED:,} more"] * (len(items) > _MOST_LISTED)
        lines += [f"{title}:"] * bool(items)
        lines += [f"  {item[:400]}" for item in [*items[:_MOST_LISTED], *more]]
    lines += [f"{words}: {out / name}" for name, words in summary.links]
    return [*lines, f"Open {(out / summary.page).resolve()}"]
