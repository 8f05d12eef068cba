"""The public side of an exercise, as `checks.py` declares it."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PrivateAttr

from grader.errors import AuthorError
from grader.kinds import Kind
from grader.kinds.kind import Args

from . import comparing, settings
from .compare import conformer
from .injection import Injected, author_line, suggestion

F = TypeVar("F", bound=Callable[..., Any])
CheckKind = Literal["answer", "trace", "cost"]
Mode = Literal["function", "class", "constant"]
Points = int | float | Fraction
OBSERVED = ("answer", "trace", "after")
KNOWN = ("expected", "expected_trace", "expected_after", "facts")


@dataclass(frozen=True, eq=False)
class Check:
    name: str
    kind: CheckKind
    rule: str
    """What the student reads."""
    points: Fraction
    test: Injected | None = None
    alike: Injected | None = None
    """Sums up a result with its ties left out, so that like mistakes can be recognised."""
    parts: tuple[Hashable, ...] = ()
    scale: bool = False
    steps: int | None = None


class Function:
    """A function, class or constant that the student writes, and its checks."""

    def __init__(
        self,
        name: str,
        *,
        mode: Mode = "function",
        returns: Any = None,
        kind: Kind | None = None,
        in_place: Iterable[str] = (),
        raises: Iterable[type[Exception]] = (),
    ) -> None:
        self.name = name
        self._place = author_line()
        self.mode = mode
        self.returns = returns
        self.conform = conformer(object if returns is None else returns)
        if not isinstance(kind, Kind | None):
            raise AuthorError(f"kind={kind!r} must be a Kind. Call it, as in kinds.items().")
        self.kind = kind or Kind()
        self.in_place = (in_place,) if isinstance(in_place, str) else tuple(in_place)
        self.raises = settings.exception_names(raises)
        self.checks: list[Check] = []
        self.preconditions: list[Injected] = []
        self.parameters: tuple[str, ...] = ()
        """Read from the stub when the exercise is loaded."""

    def same_answer(
        self,
        rule: str = "It returns the right result.",
        *,
        points: Points = 1,
        tolerance: float = 0,
    ) -> None:
        """Compares the answer, and any argument changed in place, with the reference's."""
        if isinstance(tolerance, bool) or not (isinstance(tolerance, Points) and tolerance >= 0):
            raise AuthorError(f"tolerance={tolerance!r} must be a number of at least 0, like 1e-9.")
        test = (
            comparing.results(tolerance) if self.mode == "class" else comparing.answers(tolerance)
        )
        self._add("answer", "answer", rule, points, test=Injected(test))

    def same_trace(self, rule: str, *, points: Points = 1) -> None:
        """Compares the observed trace with the reference's."""
        self._add("trace", "trace", rule, points, test=Injected(comparing.trace))

    def answer(
        self,
        *,
        points: Points = 1,
        alike: Callable[..., Any] | None = None,
        parts: Iterable[Hashable] = (),
        scale: bool = False,
    ) -> Callable[[F], F]:
        """Decorates a check that raises `Wrong`. Its docstring is the rule that the student reads.

        With `parts` it is called for each `part`, and the points are split evenly. With `scale`
        the points are the mean over the cases of `Wrong(share=...)`, a pass counting as 1.
        """
        return self._decorator("answer", points, alike, parts=tuple(parts), scale=scale)

    def trace(
        self, *, points: Points = 1, alike: Callable[..., Any] | None = None, scale: bool = False
    ) -> Callable[[F], F]:
        """Like `answer`, for a check on the order of the steps, whether observed or returned."""
        return self._decorator("trace", points, alike, scale=scale)

    def cost(self, rule: str, *, points: Points = 1, steps: int | None = None) -> None:
        """Passes if the function is right, finishes the large cases (each within `steps`, if
        given), and grows no faster than its input on each of `generate.py`'s growth pairs."""
        self._add("cost", "cost", rule, points, steps=steps)

    def requires(self, precondition: F) -> F:
        """Decorates a test that every input meets, whether generated or reduced."""
        self.preconditions.append(Injected(precondition))
        return precondition

    def _decorator(
        self, kind: CheckKind, points: Points, alike: Callable[..., Any] | None, **options: Any
    ) -> Callable[[F], F]:
        def register(function: F) -> F:
            test = Injected(function)
            if not test.text:
                raise AuthorError(
                    f"Give {test.name} a docstring: it is the rule that students read."
                )
            if "answer" in test.wants and self.returns is None:
                raise AuthorError(
                    f"{test.name} looks at the answer, so declare its shape, as in "
                    f'exercise.function("{self.name}", returns=list[int]).'
                )
            summary = Injected(alike) if alike else None
            self._add(test.name, kind, test.text, points, test=test, alike=summary, **options)
            return function

        return register

    def _add(self, name: str, kind: CheckKind, rule: str, points: Points, **options: Any) -> None:
        name = f"{self.name}.{name}"
        if isinstance(points, bool) or not isinstance(points, Points) or not points > 0:
            raise AuthorError(f"points={points!r} for {name} must be a number above 0.")
        if any(check.name == name for check in self.checks):
            raise AuthorError(f"There are two checks called {name}. Rename or remove one.")
        self.checks.append(Check(name, kind, rule, Fraction(str(points)), **options))

    def bind(self, parameters: tuple[str, ...]) -> None:
        """Completes the declaration, once the stub has named the arguments."""
        self.parameters = parameters
        if all(check.kind == "cost" for check in self.checks):
            self.same_answer()
        self.checks.sort(key=lambda check: check.kind == "cost")
        for name in self.in_place:
            if name not in parameters:
                raise AuthorError(
                    f"{self._place}: in_place names {name}, which {self.name} does not take. "
                    + suggestion(name, parameters)
                )
        for precondition in self.preconditions:
            precondition.require(parameters)
        for check in self.checks:
            for function in filter(None, (check.test, check.alike)):
                function.require([*parameters, *OBSERVED, *KNOWN, *["part"] * bool(check.parts)])

    @property
    def cost_check(self) -> Check | None:
        return self.checks[-1] if self.checks[-1].kind == "cost" else None

    def named(self, args: Args) -> dict[str, Any]:
        return dict(zip(self.parameters, args, strict=True))

    def accepts(self, args: Args) -> bool:
        return all(precondition(self.named(args)) for precondition in self.preconditions)


@dataclass(frozen=True)
class Convention:
    value: Any
    choices: Mapping[Any, str]


class Exercise(BaseModel):
    """`checks.py` makes one of these, called `exercise`."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)

    title: Annotated[str, Field(min_length=1)]
    topic: str = "Other"
    banned: list[Annotated[str, AfterValidator(settings.bannable)]] = []
    """Builtins ("sorted"), modules ("heapq") and methods of builtin types (".sort")."""
    given: list[Annotated[str, AfterValidator(settings.module_file)]] = []
    """Files beside the stub that students may import. Grading uses these copies, not theirs."""
    packages: list[Annotated[str, AfterValidator(settings.import_name)]] = []
    """Third-party packages that submissions may import."""

    _functions: dict[str, Function] = PrivateAttr(default_factory=dict)
    _conventions: dict[str, Convention] = PrivateAttr(default_factory=dict)

    @property
    def functions(self) -> Mapping[str, Function]:
        return self._functions

    @property
    def conventions(self) -> Mapping[str, Convention]:
        return self._conventions

    def function(
        self,
        name: str,
        *,
        returns: Any = None,
        kind: Kind | None = None,
        in_place: Iterable[str] = (),
        raises: Iterable[type[Exception]] = (),
    ) -> Function:
        """Declares a function. Checks get its answer as the type `returns`, or are not called.

        It may change the arguments named in `in_place`, which checks see in `after`. An exception
        in `raises` is an answer like any other, a `Raised`.
        """
        return self._declare(
            Function(name, returns=returns, kind=kind, in_place=in_place, raises=raises)
        )

    def class_(
        self, name: str, *, kind: Kind | None = None, raises: Iterable[type[Exception]] = ()
    ) -> Function:
        """Declares a class. A case is `arguments` for its constructor and a list of `operations`,
        each (method, *arguments). The answer is the list of their results."""
        return self._declare(Function(name, mode="class", returns=list, kind=kind, raises=raises))

    def constant(self, name: str, *, returns: Any = None) -> Function:
        """Declares a value that is itself the solution, so no report or handout shows the right
        one. Where that is not at hand, checks get None for `expected`."""
        return self._declare(Function(name, mode="constant", returns=returns))

    def convention(self, name: str, value: Any, *, choices: Mapping[Any, str]) -> Any:
        """A point on which textbooks differ; returns `value`. It is set wherever a hidden solution
        assigns `name` at its top level, and is a Jinja variable in the spec. Each choice is
        described as what a solution does, to tell a student which one they have followed."""
        if value not in choices:
            known = ", ".join(map(repr, choices))
            raise AuthorError(f"{name} cannot be {value!r}. Choose from: {known}.")
        self._conventions[name] = Convention(value, choices)
        return value

    def _declare(self, function: Function) -> Function:
        if function.name in self._functions:
            raise AuthorError(f"{function.name} is declared twice. Remove one.")
        self._functions[function.name] = function
        return function
