from pathlib import Path

import click

from . import options


@click.command("handout")
@click.argument("names", nargs=-1, required=True)
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The zip to write.",
)
@options.course
def command(names: tuple[str, ...], out: Path, root: Path | None) -> None:
    """Write a zip for students: specs, stubs and the public checks."""
    from grader.authoring.handout import handout

    content = handout(options.open_course(root), names)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(content)
    click.echo(f"Wrote {out}. Students unzip it and run: python check.py")
