from pathlib import Path

import click

from . import options


@click.command("freeze")
@click.argument("names", nargs=-1)
@click.option("--seed", type=int, help="Draw other hidden cases. The public ones stay the same.")
@options.course
def command(names: tuple[str, ...], seed: int | None, root: Path | None) -> None:
    """Draw exercises' cases and store them with their answers."""
    from grader.authoring.freeze import freeze
    from grader.judge.grader import Grader
    from grader.sandbox.sandbox import OWN_CODE

    course = options.open_own_course(root)
    with Grader(course, OWN_CODE) as grader:
        for unit in [course[name] for name in names or course.programming]:
            if unit.by_hand:
                click.echo(f"{unit.name}: a question has nothing to freeze")
                continue
            frozen = freeze(grader.sandbox, unit, seed)
            count = sum(len(function.cases) for function in frozen.functions.values())
            click.echo(f"{unit.name}: froze {count:,} cases")
