"""What grading one submission yields. The pydantic fields are the lines of `results.jsonl`."""

import math
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, InstanceOf

from grader.exercise.model import CheckKind

from .case import Case, Fault, Outcome

Status = Literal["graded", "missing", "error"]


@dataclass(frozen=True)
class Evidence:
    """A failure as it was replayed. Reports show it, and no other case."""

    case: Case
    outcome: Outcome
    fault: Fault
    earlier: list[Case] = field(default_factory=list)
    """Calls that must come first for this one to fail."""
    states: list[Any] = field(default_factory=list)


class Line(BaseModel):
    """A line of the student's code."""

    file: str
    number: int
    text: str
    function: str = ""


class Notice(BaseModel):
    """Something about the file as a whole."""

    message: str
    lines: list[Line] = []
    output: str = ""


class Growth(BaseModel):
    grows: str
    sizes: tuple[int, int]
    steps: list[int]
    """The student's, at each size that was run. The last is a lower bound if `stopped`."""
    reference_steps: tuple[int, int]
    limit: int
    stopped: bool


class CheckResult(BaseModel):
    name: str
    function: str
    kind: CheckKind
    cases: int
    passed: bool
    points: float
    max_points: float
    message: str = ""
    counterexample: str | None = None
    diagnosis: str | None = None
    """Completes "Your code behaves like a solution that..."."""
    pattern: str | None = None
    rule: str = ""
    hint: str | None = None
    given: str | None = None
    """For a question worked by hand, the student's answer as it was read."""
    failures: int = 0
    """Among the cases run: a function that hangs or is plainly wrong is not run on all."""
    blocked: bool = False
    """A cost check that failed only because the function is not yet right."""
    lines: list[Line] = []
    """The traceback, or the line that took the steps."""
    growth: list[Growth] = []
    evidence: Annotated[InstanceOf[Evidence] | None, Field(exclude=True)] = None


class Result(BaseModel):
    format: Literal[1] = 1
    student: str = ""
    exercise: str
    status: Status
    score: float | None = None
    max_score: float | None = None
    report: str | None = None
    checks: list[CheckResult] = []
    file: str = ""
    """Which of the student's files was graded."""
    sheet: str | None = None
    """For a question worked by hand, the code of the student's instance."""
    public: bool = False
    """Only the public cases were run."""
    notices: list[Notice] = []
    error: str | None = None
    """Why it was not graded. For staff: it may name hidden files."""


def rounded(earned: Fraction, possible: Fraction) -> float:
    """To two places, half up; but never up to full marks."""
    hundredths, full = (math.floor(x * 100 + Fraction(1, 2)) for x in (earned, possible))
    return max(0, min(hundredths, full - (earned < possible))) / 100
