from pathlib import Path

import click

from . import options


@click.command("verify")
@click.argument("names", nargs=-1)
@options.course
def command(names: tuple[str, ...], root: Path | None) -> None:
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
            failed = failed or bool(problems)
    raise SystemExit(failed)
