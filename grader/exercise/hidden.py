"""The hidden side of an exercise, as `generate.py`, `mistakes.py` and `explain.py` declare it.

Wherever a function is named, several may be, with spaces between.
"""

import ast
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from grader.errors import AuthorError
from grader.kinds.kind import Args

from .injection import Injected, author_line

F = TypeVar("F", bound=Callable[..., Any])


@dataclass(frozen=True)
class Source:
    """Where some of a function's cases come from: a strategy, or one fixed call."""

    function: str
    place: str
    large: bool
    strategies: tuple[Any, ...] = ()
    calls: Any = None
    count: int = 1
    args: Args = ()
    public: bool = False


@dataclass(frozen=True)
class Growth:
    function: str
    grows: str
    size: int
    make: Callable[[int, Random], Args]


@dataclass
class Cases:
    """`generate.py` makes one of these, called `cases`."""

    sources: list[Source] = field(default_factory=list)
    features: list[tuple[str, Injected]] = field(default_factory=list)
    growths: list[Growth] = field(default_factory=list)

    def draw(
        self,
        function: str,
        *strategies: Any,
        calls: Any = None,
        count: int | None = None,
        large: bool = False,
    ) -> None:
        """Draws from one Hypothesis strategy per argument, or from `calls`, which makes tuples.

        Even a right but slow solution must finish the small cases; the `large` ones reach the
        stated bounds. `count` is 1,000 by default, or 20 if large.
        """
        if bool(strategies) == (calls is not None):
            raise AuthorError("Give draw() either one strategy per argument, or calls=.")
        if count is not None and not (type(count) is int and count > 0):
            raise AuthorError(f"count={count!r} must be a whole number above 0.")
        count = count or (20 if large else 1000)
        for name in function.split():
            self.sources.append(Source(name, author_line(), large, strategies, calls, count))

    def operations(
        self,
        function: str,
        methods: Mapping[str, Sequence[Any]],
        *,
        arguments: Sequence[Any] = (),
        length: tuple[int, int] = (1, 20),
        count: int | None = None,
        large: bool = False,
    ) -> None:
        """Draws sequences of operations on a class. `methods` gives a strategy for each argument
        of each method, as in {"push": [st.integers()], "pop": []}, and `arguments` does so for the
        constructor."""
        from grader.kinds.strategies.operations import sequences

        self.draw(function, calls=sequences(methods, arguments, length), count=count, large=large)

    def add(self, function: str, *args: Any, large: bool = False, public: bool = False) -> None:
        """Adds one fixed call. If `public`, students have it too."""
        for name in function.split():
            self.sources.append(Source(name, author_line(), large, args=args, public=public))

    def feature(self, function: str) -> Callable[[F], F]:
        """Decorates a test of an input, whose docstring names it: "a zero-weight cycle".

        Freezing fails unless enough cases have it, and a student whose failures all share it is
        told so. It may also take `expected`, `expected_trace` and `facts`.
        """

        def register(test: F) -> F:
            if not test.__doc__:
                raise AuthorError(f"Give {test.__name__} a docstring that names the feature.")
            self.features += [(name, Injected(test)) for name in function.split()]
            return test

        return register

    def growth(self, function: str, *, grows: str, size: int) -> Callable[[F], F]:
        """Decorates `make(size, random)`, which returns arguments. The cost check compares the
        steps taken at `size` and at 16 times that. `grows` names the unit: "nodes"."""
        if not (type(size) is int and size > 0):
            raise AuthorError(f"size={size!r} must be a whole number above 0.")

        def register(make: F) -> F:
            self.growths += [Growth(name, grows, size, make) for name in function.split()]
            return make

        return register


@dataclass(frozen=True)
class Mistake:
    function: str
    name: str
    hint: str
    place: str
    apply: Callable[[str], str] | None = None
    """Turns the reference's source into a submission that makes this mistake."""
    symptom: Injected | None = None


@dataclass
class Mistakes:
    """`mistakes.py` makes one of these, called `mistakes`.

    A `name` completes "Your code behaves like a solution that...", as in "marks nodes when they
    are popped". A `hint` points the way without giving code.
    """

    known: list[Mistake] = field(default_factory=list)

    def edit(self, function: str, name: str, edits: Mapping[str, str], *, hint: str) -> None:
        """The reference with some text replaced. Each text must stand in it once."""
        place = author_line()

        def apply(source: str) -> str:
            for old, new in edits.items():
                if source.count(old) != 1:
                    raise AuthorError(
                        f"{place}: {old!r} stands {source.count(old)} times in the reference. "
                        "Quote enough of it to match once."
                    )
                source = source.replace(old, new)
            return source

        self.known += [Mistake(each, name, hint, place, apply) for each in function.split()]

    def variant(self, function: str, name: str, *, hint: str) -> Callable[[F], F]:
        """Decorates a wrong version of the function or class. It runs in the reference's file,
        after the standard-library imports of `mistakes.py` and what it uses from there."""
        place = author_line()
        module = place.rpartition(", line ")[0]

        def register(wrong: F) -> F:
            def apply(source: str) -> str:
                return f"{source}\n\n{_standing_alone(module, wrong.__name__, function)}\n"

            self.known.append(Mistake(function, name, hint, place, apply))
            return wrong

        return register

    def symptom(self, function: str, name: str, *, hint: str) -> Callable[[F], F]:
        """Decorates a test, with a check's parameters, of whether a wrong result shows this
        mistake. It is tried where no variant fits."""

        def register(test: F) -> F:
            found = Injected(test)
            self.known += [
                Mistake(f, name, hint, found.place, None, found) for f in function.split()
            ]
            return test

        return register


def _defined_by(statement: ast.stmt) -> str | None:
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(id=name)]):
            return name
    return None


def _standing_alone(path: str, variant: str, function: str) -> str:
    with open(path, "rb") as file:
        statements = ast.parse(file.read()).body
    wrong: Any = next(each for each in statements if _defined_by(each) == variant)
    wrong.decorator_list, wrong.name = wrong.decorator_list[1:], function
    for node in ast.walk(wrong):
        if isinstance(node, ast.Name) and node.id == variant:
            node.id = function
    used = {node.id for node in ast.walk(wrong) if isinstance(node, ast.Name)}
    helpers: list[ast.stmt] = []
    for statement in reversed(statements):
        if statement is not wrong and _defined_by(statement) in used:
            helpers.insert(0, statement)
            used |= {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
    imports = [
        statement
        for statement in statements
        if isinstance(statement, (ast.Import, ast.ImportFrom))
        and not ast.unparse(statement).split()[1].startswith(("grader", ".", "__future__"))
    ]
    return "\n\n".join(map(ast.unparse, [*imports, *helpers, wrong]))


@dataclass
class Explain:
    """`explain.py`, which is optional, makes one of these, called `explain`.

    It holds what needs the algorithm, and so cannot be in the public `checks.py`.
    """

    facts_of: dict[str, Injected] = field(default_factory=dict)
    states_of: dict[str, Injected] = field(default_factory=dict)

    def facts(self, function: str) -> Callable[[F], F]:
        """Decorates a function of the arguments, whose plain result checks get as `facts`."""
        return _registrar(self.facts_of, function)

    def states(self, function: str) -> Callable[[F], F]:
        """Decorates a function, with a check's parameters, that lists the states for a picture to
        step through. `answer` and `trace` let it follow the student's choices among ties."""
        return _registrar(self.states_of, function)


def _registrar(table: dict[str, Injected], names: str) -> Callable[[F], F]:
    def register(function: F) -> F:
        table.update(dict.fromkeys(names.split(), Injected(function)))
        return function

    return register
