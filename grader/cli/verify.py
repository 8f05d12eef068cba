from pathlib import Path
from typing import TYPE_CHECKING

import click

from . import options

if TYPE_CHECKING:
    from grader.judge.exam import Exam


@click.command("verify")
@click.argument("names", nargs=-1)
@click.option(
    "--mutate",
    is_flag=True,
    help="Also make small slips in the reference, and list those that keep full marks.",
)
@options.course
def command(names: tuple[str, ...], mutate: bool, root: Path | None) -> None:
    """Check that exercises give the right marks."""
    from grader.authoring.verify import verify
    from grader.judge.grader import Grader
    from grader.sandbox.sandbox import OWN_CODE

    course = options.open_course(root)
    failed = False
    with Grader(course, OWN_CODE) as grader:
        for unit in [course[name] for name in names or course.names]:
            problems = list(verify(grader, unit))
            click.echo("\n  - ".join([f"{unit.name}: {'FAILED' if problems else 'ok'}", *problems]))
            if problems or (mutate and not unit.by_hand and _has_holes(grader.exam(unit.name))):
                failed = True
    raise SystemExit(failed)


def _has_holes(exam: "Exam") -> bool:
    from grader.authoring.mutate import mutate

    total, survivors = mutate(exam)
    click.echo(f"  {len(survivors)} of {total} mutants kept full marks.")
    for survivor in survivors:
        click.echo(f"\n{survivor.mutant.diff}")
        click.echo(
            f"A hole: it fails {survivor.witness[:500]}. Make generate.py draw such inputs."
            if survivor.witness
            else "It passes fresh cases too. If it breaks the spec, add a case that shows it."
        )
    return any(survivor.witness for survivor in survivors)
