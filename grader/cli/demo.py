import tempfile
from pathlib import Path

import click

from . import options
from .batch import grade_class


@click.command("demo")
@click.option("--out", type=options.FOLDER, default="grader-demo", show_default=True)
@options.course
def command(out: Path, root: Path | None) -> None:
    """Grade a made-up class, as batch does."""
    from grader.classroom.batch import Request
    from grader.classroom.demo import demo_class, write_class
    from grader.classroom.pool import open_pool

    course = options.open_course(root)
    with open_pool(course) as pool, tempfile.TemporaryDirectory() as folder:
        write_class(course, demo_class(course), Path(folder))
        grade_class(Request(path=Path(folder), out=out), pool)
