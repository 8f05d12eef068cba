"""From a raw score to the mark that counts: lateness, overrides and excuses."""

import math
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from grader.judge.result import Status

Percent = Annotated[float, Field(ge=0, le=100)]
_DAY = timedelta(days=1)


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class LatePolicy(Settings):
    """A penalty is a share of the raw score. A day that has begun counts in full."""

    percent_per_day: Percent = 0
    percent: Percent = 0
    max_percent: Percent = 100
    grace_minutes: Annotated[float, Field(ge=0, le=1e6)] = 0
    cutoff_days: Annotated[float, Field(ge=0, le=1e4)] | None = None

    def penalty(self, overdue: timedelta) -> Fraction:
        """In percent, for work that is late."""
        if self.cutoff_days is not None and overdue > self.cutoff_days * _DAY:
            return Fraction(100)
        daily = exact(self.percent_per_day) * math.ceil(overdue / _DAY)
        return min(exact(self.max_percent), exact(self.percent) + daily)


class Override(Settings):
    score: Annotated[float, Field(ge=0, le=1e6)] | None = None
    excused: bool = False
    reason: Annotated[str, Field(pattern=r"\S")]

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if (self.score is None) != self.excused:
            raise ValueError("give either a score or excused = true")
        return self


@dataclass(frozen=True, slots=True)
class Mark:
    status: Literal["graded", "missing", "error", "excused"]
    score: float | None = None
    raw: float | None = None
    max_score: float | None = None
    late: bool = False
    note: str = ""

    def __str__(self) -> str:
        if self.score is not None:
            return number(self.score)
        return "not graded" if self.status == "error" else self.status


class Raw(NamedTuple):
    """A result before any policy."""

    status: Status
    score: float | None
    max_score: float | None


def exact(value: float) -> Fraction:
    """The decimal that was written, not the nearest binary fraction."""
    return Fraction(str(value))


def hundredths(value: Fraction) -> float:
    return math.floor(value * 100 + Fraction(1, 2)) / 100


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def apply(
    result: Raw,
    *,
    submitted: datetime | None = None,
    deadline: datetime | None = None,
    late: LatePolicy = LatePolicy(),  # noqa: B008
    override: Override | None = None,
    marked_late: bool = False,
) -> Mark:
    """An extension is the student's own `deadline`. An override is final: no penalty follows.

    Work that is `marked_late` by an LMS that gives no time gets the first day's penalty.
    """
    raw, most = result.score, result.max_score
    overdue, how_late = None, "Marked late"
    if submitted and deadline:
        # In UTC, since Python subtracts two times of one zone as if its clocks never changed.
        overdue = submitted.astimezone(UTC) - deadline.astimezone(UTC)
        how_late = f"{_duration(overdue)} late"
        overdue = overdue if overdue > timedelta(minutes=late.grace_minutes) else None
    elif marked_late:
        overdue = timedelta(seconds=1)
    if override and override.excused:
        return Mark("excused", None, raw, most, bool(overdue), f"Excused: {override.reason}")
    if override:
        return Mark("graded", override.score, raw, most, bool(overdue), f"Set: {override.reason}")
    if raw is None or not overdue:
        return Mark(result.status, raw, raw, most, bool(overdue) and result.status != "missing")
    percent = late.penalty(overdue)
    note = f"{how_late}: {number(float(percent))}% off" if percent else how_late
    return Mark("graded", hundredths(exact(raw) * (1 - percent / 100)), raw, most, True, note)


def _duration(span: timedelta) -> str:
    hours, minutes = divmod(math.ceil(span.total_seconds() / 60), 60)
    parts = {"d": hours // 24, "h": hours % 24, "min": minutes}
    return " ".join(f"{count} {unit}" for unit, count in parts.items() if count)
