from pathlib import Path
from typing import Any

import click

from . import options
from .progress import progress_bar

_MOST_LISTED = 10


@click.command("tournament")
@click.argument("path", type=options.EXISTING)
@click.option("--out", type=options.FOLDER, required=True, help="Run it again to carry on.")
@click.option("--exercise", metavar="NAME", help="Needed if several exercises play a game.")
@click.option("--roster", type=options.FILE, help="A class list, or the LMS's grade export.")
@click.option("--policy", type=options.FILE, help="A batch's policy, for its groups and files.")
@options.jobs
@options.unconfined
@options.course
def command(jobs: int | None, unconfined: bool, root: Path | None, **settings: Any) -> None:
    """Have a class's game players play one another, and write the standings."""
    from grader.classroom.pool import cores
    from grader.classroom.tournament.arena import Arena
    from grader.classroom.tournament.run import Request, run_tournament
    from grader.kinds.text import count, printable

    course, request = options.open_course(root), Request(**settings)
    with (
        Arena(course, options.confinement(unconfined), jobs or cores()) as arena,
        progress_bar("Playing") as progress,
    ):
        summary = run_tournament(request, course, arena, progress)
    table, absent = summary.table, summary.absent
    lines = [
        f"{len(table):,} players, {summary.games:,} games. This run played {summary.played:,}."
    ]
    for row in table[:_MOST_LISTED]:
        forfeits = f", {count(row.forfeited, 'forfeit')}" * bool(row.forfeited)
        lines.append(f"{row.rank:4}. {row.player.name or row.player.id}: {row.points:g}{forfeits}")
    lines += [f"Did not play: {len(absent):,}"] * bool(absent)
    lines += [f"  {each.id}: {each.cause}"[:400] for each in absent[:_MOST_LISTED]]
    click.echo(printable("\n".join([*lines, f"Open {(request.out / summary.page).resolve()}"])))
