import os
import shlex
from pathlib import Path

import click

from grader.errors import GraderError

from . import options


@click.command("new")
@click.argument("name")
@click.option("--from", "builtin", metavar="BUILTIN", help="Copy this built-in exercise to adapt.")
@click.option("--question", is_flag=True, help="Start a question worked by hand.")
@click.option(
    "--course", "root", type=options.FOLDER, help="Write here, not in the current folder."
)
def command(name: str, builtin: str | None, question: bool, root: Path | None) -> None:
    """Start an exercise or a question of your own."""
    from grader.authoring.new import new

    folder = root or Path.cwd()
    if folder.resolve().is_relative_to(Path(__file__).resolve().parents[1]):
        raise GraderError("The built-in course is read-only. Run this in a folder of your own.")
    paths = new(folder, name, builtin, question=question)
    for path in paths:
        click.echo(f"Wrote {path if root else os.path.relpath(path)}")
    where = f" --course {shlex.quote(str(root))}" if root else ""
    steps = ["freeze"] * all(path.name != "question.py" for path in paths) + ["verify"]
    commands = " && ".join(f"grader {step} {name}{where}" for step in steps)
    click.echo(f"Edit these, then run: {commands}")
