from pathlib import Path

import click

from . import options


@click.command("gradescope")
@click.argument("names", nargs=-1, required=True)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default="autograder.zip")
@options.course
def command(names: tuple[str, ...], out: Path, root: Path | None) -> None:
    """Write an autograder zip for Gradescope."""
    from grader.classroom.gradescope_zip import autograder_zip

    data = autograder_zip(options.open_course(root), names)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(data)
    click.echo(f"Wrote {out}. It holds the references: give it to Gradescope, not to students.")
