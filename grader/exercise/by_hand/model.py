"""A question, as `reference/NAME/question.py` declares it."""

import functools
import hashlib
import json
import random
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from typing import Any, TypeVar

from grader.errors import AuthorError
from grader.exercise.injection import Injected, author_line, blame

from .forms import Form, squashed

F = TypeVar("F", bound=Callable[..., Any])
CODE_LABEL = "sheet"
_MOST_DRAWS = 20_000


@dataclass(frozen=True)
class Slip:
    """A misconception, and what it leads to."""

    cause: str
    """Completes "This looks like the work of someone who..."."""
    answer: Any
    """The answer that it gives, or a function that says whether an answer shows it."""
    hint: str = ""


@dataclass(frozen=True)
class Part:
    name: str
    """The label of its line in a typed answer."""
    prompt: str
    form: Form
    key: Any
    _: KW_ONLY
    points: float = 1
    check: Callable[..., None] | None = None
    """For an answer that is not unique. It raises Wrong, and names as its parameters the parts
    whose answers it wants: this one, and others, which are None if left blank."""
    slips: Sequence[Slip] = ()

    @property
    def worth(self) -> Fraction:
        return Fraction(str(self.points))


@dataclass(frozen=True, kw_only=True)
class Problem:
    """One student's instance, posed."""

    picture: Callable[[], str]
    """Returns the SVG. It is called only for a page."""
    parts: Sequence[Part]
    steps: int
    """How much work it is. `verify` holds every instance within a quarter of the median."""
    text: str = ""
    """Markdown that follows the spec."""
    worked: str = ""
    """The worked solution, in Markdown."""

    def __post_init__(self) -> None:
        names = [CODE_LABEL, *(squashed(part.name) for part in self.parts)]
        if len(set(names)) < max(2, len(names)):
            raise AuthorError(f"Give it parts with names that differ, none called {CODE_LABEL}.")
        for part in self.parts:
            if not isinstance(part.form, Form):
                raise AuthorError(f"The form of {part.name} must be a Form, as in Number().")
            if not (part.name.isidentifier() and part.points > 0):
                raise AuthorError(f"Give {part.name!r} a one-word name, and points above 0.")
        if not callable(self.picture):
            raise AuthorError("picture must be a function, as in picture=lambda: canvas.svg().")

    @functools.cached_property
    def svg(self) -> str:
        return str(_blamed(self.picture, "Make it draw every instance."))


class Question:
    """`question.py` makes one of these, called `question`."""

    def __init__(self, *, title: str, topic: str = "By hand") -> None:
        self.title, self.topic = title, topic
        self.confirmations: list[Injected] = []
        self._place = author_line()
        self._draw: Callable[[random.Random], Any] | None = None
        self._pose: Injected | None = None
        self._requirements: list[Injected] = []
        self.problem = functools.lru_cache(maxsize=256)(self._problem)

    def draw(self, function: F) -> F:
        """Decorates a function from a `random.Random` to an instance: a dict that JSON can hold.
        The other functions name the entries that they want as their parameters."""
        self._draw = function
        return function

    def requires(self, function: F) -> F:
        """Decorates a test that an instance makes the point. One that fails is drawn again."""
        self._requirements.append(Injected(function))
        return function

    def pose(self, function: F) -> F:
        """Decorates the function that returns an instance's Problem."""
        self._pose = Injected(function)
        return function

    def confirm(self, function: F) -> F:
        """Decorates a slower test of the key, which `verify` runs on a sample of instances."""
        self.confirmations.append(Injected(function))
        return function

    def instance(self, seed: bytes) -> str:
        """As JSON. The same seed always gives the same one."""
        if not (draw := self._draw):
            raise AuthorError(f"{self._place}: decorate a function with @question.draw.")
        chance = random.Random(seed)
        for _ in range(_MOST_DRAWS):
            text = _blamed(lambda: json.dumps(draw(chance)), "Return data that JSON can hold.")
            values = json.loads(text)
            if all(_called(test, values) for test in self._requirements):
                return str(text)
        raise AuthorError(
            f"{self._place}: none of {_MOST_DRAWS:,} instances met @question.requires. Make "
            "@question.draw build what is required more often."
        )

    def _problem(self, instance: str) -> Problem:
        if not self._pose:
            raise AuthorError(f"{self._place}: decorate a function with @question.pose.")
        problem = _called(self._pose, json.loads(instance))
        if not isinstance(problem, Problem):
            raise AuthorError(f"{self._pose.place}: {self._pose.name} must return a Problem.")
        return problem


def code_of(instance: str) -> str:
    """Printed on the sheet, so that answers are never marked against another instance."""
    digits = f"{int.from_bytes(hashlib.sha256(instance.encode()).digest()) % 10**8:08}"
    return f"{digits[:4]}-{digits[4:]}"


def _called(function: Injected, values: Any) -> Any:
    if not isinstance(values, dict):
        raise AuthorError(
            f"{function.place}: the function under @question.draw must return a dict."
        )
    function.require(values)
    return function(values)


def _blamed(function: Callable[[], Any], remedy: str) -> Any:
    try:
        return function()
    except Exception as error:
        raise blame(error, remedy) from error
