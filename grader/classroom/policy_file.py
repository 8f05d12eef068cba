"""The policy file: what staff decide about a class, applied afresh on every run."""

import tomllib
from datetime import date, datetime, time
from pathlib import Path
from typing import Annotated, Any, Self
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, ValidationError, model_validator

from grader.errors import GraderError

from .policy import LatePolicy, Override, Settings


def _moment(value: Any) -> Any:
    if isinstance(value, str):
        value = (date if len(value) <= 10 else datetime).fromisoformat(value)
    if type(value) is date:
        return datetime.combine(value, time.max)
    if not isinstance(value, datetime):
        raise ValueError("give a time such as 2026-03-09 23:59:00")
    return value


Moment = Annotated[datetime, BeforeValidator(_moment)]
Id = Annotated[str, BeforeValidator(lambda value: str(value) if type(value) is int else value)]


class Ruling(Override):
    student: Id
    exercise: str | None = None


class Choice(Settings):
    student: Id
    exercise: str | None = None
    file: str


class Policy(Settings):
    timezone: ZoneInfo | None = None
    deadline: Moment | None = None
    late: LatePolicy = LatePolicy()
    extensions: dict[str, Moment] = {}
    submitted: dict[str, Moment] = {}
    overrides: list[Ruling] = []
    groups: dict[str, list[Id]] = {}
    files: list[Choice] = []

    @model_validator(mode="after")
    def _times_have_a_zone(self) -> Self:
        times = [self.deadline, *self.extensions.values(), *self.submitted.values()]
        if any(moment and not self.zoned(moment).tzinfo for moment in times):
            raise ValueError(
                'times need a zone. Add a first line such as timezone = "Europe/Paris"'
            )
        return self

    def zoned(self, moment: datetime) -> datetime:
        """A time without a zone, in this file or in a download, is the course's local time."""
        zone = moment.tzinfo or self.timezone or (self.deadline.tzinfo if self.deadline else None)
        return moment.replace(tzinfo=zone)


def read_policy(path: Path) -> Policy:
    try:
        return Policy.model_validate(tomllib.loads(path.read_bytes().decode("utf-8-sig")))
    except (tomllib.TOMLDecodeError, UnicodeError) as error:
        raise GraderError(f"{path} is not TOML in UTF-8: {error}.") from error
    except ValidationError as error:
        problem = error.errors()[0]
        place = [f"entry {at + 1}" if isinstance(at, int) else at for at in problem["loc"]]
        unknown = problem["type"] == "extra_forbidden"
        cause = "there is no such setting here" if unknown else problem["msg"]
        cause = cause.removeprefix("Value error, ")
        raise GraderError(f"{', '.join([str(path), *place])}: {cause}.") from error
