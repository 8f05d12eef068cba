from pathlib import Path

import click

from grader.errors import GraderError

from . import options, site_options


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@site_options.data
@options.course
def command(file: Path, data: Path | None, root: Path | None) -> None:
    """Save a site, running or not, to a new zip FILE. The course's folder is not included."""
    folder = data or site_options.DEFAULT_DATA
    if not site_options.database_url() and not (folder / "site.sqlite3").is_file():
        raise GraderError(f"There is no site in {folder}. Give the --data that it is served with.")
    if file.exists():
        raise GraderError(f"{file} exists, and a backup never overwrites. Give another name.")
    site_options.configure(folder)
    from grader.web import backup, database

    with database.explained():
        click.echo(f"Saved {file} ({site_options.summary(backup.backup(file))})")
