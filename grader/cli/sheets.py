from pathlib import Path

import click

from . import options


@click.command("sheets")
@click.argument("names", nargs=-1, required=True, metavar="QUESTION...")
@click.option("--roster", required=True, type=options.FILE, help="The class, as CSV.")
@click.option("--out", required=True, type=options.FOLDER)
@options.course
def command(names: tuple[str, ...], roster: Path, out: Path, root: Path | None) -> None:
    """Write each student's own sheet of questions, and the keys."""
    from grader.classroom.issued import Issued
    from grader.classroom.roster import read_roster
    from grader.classroom.sheets import questions, write_sheets
    from grader.kinds.text import count

    from .progress import progress_bar

    course = options.open_course(root)
    units, issued = questions(course, names), Issued.of(course)
    listed = read_roster(roster.read_bytes(), roster.name)
    with progress_bar("Writing sheets") as start:
        write_sheets(units, listed, issued, out, start(len(listed.people)))
    click.echo(f"Wrote {count(len(listed.people), 'sheet')} to {out / 'sheets'}.")
    click.echo(f"The keys, for staff only, are in {out / 'keys'}.")
    click.echo(f"Whoever marks the answers needs the private folder {issued.folder}.")
