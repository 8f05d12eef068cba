"""What the site's commands share."""

import os
from pathlib import Path
from typing import Any

import click

from grader.errors import GraderError

from .options import FOLDER

DEFAULT_DATA = Path("grader-data")
data = click.option(
    "--data",
    type=FOLDER,
    help=f"Where the site keeps its data. By default ./{DEFAULT_DATA}. "
    "With DATABASE_URL set, the data is in that PostgreSQL database.",
)


def database_url() -> str | None:
    return os.environ.get("DATABASE_URL") or None


def configure(folder: Path | None, **settings: Any) -> None:
    try:
        from grader.web import config
    except ModuleNotFoundError as error:
        raise GraderError(
            "The site needs Django. Install the extra `web`: pip install '.[web]'"
        ) from error
    settings.setdefault("database_url", database_url())
    config.configure(config.Options(data=folder or DEFAULT_DATA, **settings))


def summary(rows: dict[str, int]) -> str:
    return f"people: {rows['person']:,}, submissions and runs: {rows['submission']:,}"
