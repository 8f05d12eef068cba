from pathlib import Path

import click

from . import options


@click.command("list")
@options.course
def command(root: Path | None) -> None:
    """List the course's exercises, by topic."""
    course = options.open_course(root)
    topics: dict[str, list[str]] = {}
    width = max(map(len, course.names), default=0)
    for name in course.names:
        exercise = course[name].exercise
        topics.setdefault(exercise.topic, []).append(f"  {name:{width}}  {exercise.title}")
    for topic, lines in sorted(topics.items()):
        click.echo("\n".join([click.style(topic, bold=True), *lines]))
