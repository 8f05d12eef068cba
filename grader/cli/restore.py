from pathlib import Path

import click

from . import options, site_options


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@site_options.data
@options.course
def command(file: Path, data: Path | None, root: Path | None) -> None:
    """Load a backup FILE into an empty site, on SQLite or PostgreSQL."""
    site_options.configure(data)
    from grader.web import backup, database

    with database.explained():
        click.echo(f"Restored {file} ({site_options.summary(backup.restore(file))})")
