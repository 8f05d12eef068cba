"""A course on disk: `exercises/NAME/` for students and, for staff, `reference/NAME/`."""

import ast
import hashlib
import itertools
import re
import sys
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import ValidationError

from grader.errors import AuthorError, GraderError

from .frozen import Frozen
from .hidden import Cases, Explain, Mistakes
from .injection import blame, suggestion
from .model import KNOWN, OBSERVED, Exercise, Function
from .submission import Submission

if TYPE_CHECKING:
    from .by_hand.model import Question

T = TypeVar("T")
CASES_FILE = "cases.json.gz"
PUBLIC_FILE = "public.json.gz"
_ASKS = "question.py"
_package_numbers = itertools.count()


def builtin_root() -> Path:
    package = Path(__file__).parents[1]
    return package / "builtin" if (package / "builtin").is_dir() else package.parent


class Course:
    def __init__(self, root: Path) -> None:
        if not (root / "exercises").is_dir():
            raise GraderError(f"{root} is not a course: it has no exercises/ folder.")
        self.root = root.resolve()
        self._units: dict[str, Unit] = {}

    @classmethod
    def find(cls, root: Path | None = None) -> "Course":
        """The course at `root`, else the one in the current folder, else the built-in one."""
        here = Path.cwd()
        return cls(root or (here if any(here.glob("exercises/*/spec.md")) else builtin_root()))

    @cached_property
    def names(self) -> list[str]:
        """Of its exercises and its questions."""
        paths = [*self.root.glob("exercises/*/checks.py"), *self.root.glob(f"reference/*/{_ASKS}")]
        return sorted({path.parent.name for path in paths})

    @property
    def programming(self) -> list[str]:
        return [name for name in self.names if not self[name].by_hand]

    @property
    def is_builtin(self) -> bool:
        return self.root == builtin_root().resolve()

    def __getitem__(self, name: str) -> "Unit":
        if name not in self.names:
            raise GraderError(f"There is no exercise {name!r}. {suggestion(name, self.names)}")
        if name not in self._units:
            is_question = (self.root / "reference" / name / _ASKS).is_file()
            self._units[name] = (QuestionUnit if is_question else Unit)(self.root, name)
        return self._units[name]


class Unit:
    """One exercise's files. Each is read when it is first needed."""

    by_hand = False

    def __init__(self, root: Path, name: str) -> None:
        self.name = name
        self.public = root / "exercises" / name
        self.hidden = root / "reference" / name
        self.filename = f"{name}.txt" if self.by_hand else f"{name}.py"

    @cached_property
    def has_reference(self) -> bool:
        return (self.hidden / "solution.py").is_file()

    @cached_property
    def exercise(self) -> Exercise:
        path = self.public / "checks.py"
        exercise = _declared(path, _read(path), "exercise", Exercise)
        if not exercise.functions:
            raise AuthorError(f'{path}: declare what to grade, with exercise.function("NAME").')
        for function in exercise.functions.values():
            function.bind(self._parameters(function))
        return exercise

    @property
    def possible(self) -> Fraction:
        functions = self.exercise.functions.values()
        return sum((check.points for each in functions for check in each.checks), Fraction(0))

    def _parameters(self, function: Function) -> tuple[str, ...]:
        if function.mode != "function":
            return ("arguments", "operations") if function.mode == "class" else ()
        path = self.public / self.filename
        try:
            tree = ast.parse(self.stub, str(path))
        except SyntaxError as error:
            raise blame(error, "Mend the stub.") from error
        for node in tree.body:
            if isinstance(node, ast.FunctionDef) and node.name == function.name:
                names = tuple(arg.arg for arg in [*node.args.posonlyargs, *node.args.args])
                if taken := set(names) & {*OBSERVED, *KNOWN}:
                    raise AuthorError(
                        f"{path}, line {node.lineno}: checks use the name {min(taken)} for "
                        "something else. Rename that parameter."
                    )
                return names
        raise AuthorError(f"{path} has no function {function.name}, which checks.py declares.")

    @cached_property
    def stub(self) -> bytes:
        path = self.public / self.filename
        spare = path.with_suffix(".stub")  # A handout's, so that one file has the student's name.
        return _read(spare if spare.is_file() else path)

    @cached_property
    def spec(self) -> str:
        """Markdown. In an exercise with conventions, `spec.md` is a Jinja template of it."""
        path = self.public / "spec.md"
        text = _read(path).decode("utf-8-sig")
        if not self.exercise.conventions:
            return text
        import jinja2

        values = {name: each.value for name, each in self.exercise.conventions.items()}
        try:
            template = jinja2.Template(text, undefined=jinja2.StrictUndefined, trim_blocks=True)
            return str(template.render(values))
        except jinja2.TemplateError as error:
            line = f", line {error.lineno}" if isinstance(error, jinja2.TemplateSyntaxError) else ""
            raise AuthorError(
                f"{path}{line}: {error}. Conventions: {', '.join(values)}."
            ) from error

    @cached_property
    def given(self) -> dict[str, bytes]:
        return {name: _read(self.public / name) for name in self.exercise.given}

    def solution(self, path: str = "solution.py", conventions: Mapping[str, Any] = {}) -> str:
        """A hidden file's source, set to the exercise's conventions or to those given."""
        source = _read(self.hidden / path).decode("utf-8-sig")
        values = {name: each.value for name, each in self.exercise.conventions.items()}
        for name, value in {**values, **conventions}.items():
            line = f"{name} = {value!r}".replace("\\", r"\\")
            source = re.sub(rf"^{re.escape(name)}\b(:[^=\n]*)? *=.*$", line, source, flags=re.M)
        return source

    @cached_property
    def reference(self) -> Submission:
        return Submission(self.solution().encode(), origin="solution.py")

    def others(self, folder: str) -> dict[str, Submission]:
        """The solutions in `right/`, which earn full marks, or `slow/`, which lose only cost."""
        paths = [f"{folder}/{path.name}" for path in sorted(self.hidden.glob(f"{folder}/*.py"))]
        return {path: Submission(self.solution(path).encode(), origin=path) for path in paths}

    @cached_property
    def cases(self) -> Cases:
        """Only freezing asks for this, since `generate.py` imports Hypothesis."""
        cases = self._hidden("generate.py", "cases", Cases)
        for source in cases.sources:
            self._function(source.function, source.place)
        for name, feature in cases.features:
            feature.require([*self._function(name, feature.place).parameters, *KNOWN])
        for growth in cases.growths:
            self._function(growth.function, str(self.hidden / "generate.py"))
        return cases

    @cached_property
    def mistakes(self) -> Mistakes:
        mistakes = self._hidden("mistakes.py", "mistakes", Mistakes, optional=True)
        for mistake in mistakes.known:
            function = self._function(mistake.function, mistake.place)
            if mistake.symptom:
                mistake.symptom.require([*function.parameters, *OBSERVED, *KNOWN])
        return mistakes

    @cached_property
    def explain(self) -> Explain:
        explain = self._hidden("explain.py", "explain", Explain, optional=True)
        for name, facts in explain.facts_of.items():
            facts.require(self._function(name, facts.place).parameters)
        for name, states in explain.states_of.items():
            states.require([*self._function(name, states.place).parameters, *OBSERVED, *KNOWN])
        return explain

    def _hidden(self, file: str, name: str, kind: type[T], *, optional: bool = False) -> T:
        if optional and not (self.hidden / file).is_file():
            return kind()
        return _declared(self.hidden / file, self.solution(file), name, kind)

    def _function(self, name: str, place: str) -> Function:
        functions = self.exercise.functions
        if name not in functions:
            raise AuthorError(f"{place}: checks.py has no {name}. {suggestion(name, functions)}")
        return functions[name]

    def frozen_path(self, *, public: bool) -> Path:
        if not public:
            return self.hidden / CASES_FILE
        return (self.hidden if self.has_reference else self.public) / PUBLIC_FILE

    def frozen(self, *, public: bool = False) -> Frozen:
        if not public and not self.has_reference:
            raise GraderError(
                f"{self.hidden / 'solution.py'} is missing, so {self.name} cannot be graded here. "
                "To try the public cases, run: grader check"
            )
        return Frozen.read(self.frozen_path(public=public), self.name)

    @cached_property
    def sources_digest(self) -> str:
        """Changes with any file that the frozen cases depend on."""
        paths = [*sorted(self.public.glob("*.py")), *sorted(self.hidden.glob("*.py"))]
        return _digest([path for path in paths if path != self.public / self.filename])

    @cached_property
    def digest(self) -> str:
        """Changes with anything that a result depends on."""
        paths = [self.public / self.filename, self.frozen_path(public=not self.has_reference)]
        return _digest([path for path in paths if path.exists()], self.sources_digest)


class QuestionUnit(Unit):
    """A question worked by hand: a public `spec.md`, and a hidden `question.py`."""

    by_hand = True

    @cached_property
    def question(self) -> "Question":
        from .by_hand.model import Question

        return _declared(self.hidden / _ASKS, _read(self.hidden / _ASKS), "question", Question)

    @cached_property
    def exercise(self) -> Exercise:
        return Exercise(title=self.question.title, topic=self.question.topic)

    @cached_property
    def possible(self) -> Fraction:
        parts = self.question.problem(self.question.instance(b"")).parts
        return sum((part.worth for part in parts), Fraction(0))

    @cached_property
    def stub(self) -> bytes:
        return b""

    def frozen(self, *, public: bool = False) -> Frozen:
        raise GraderError(
            f"{self.name} is worked by hand, and has no cases to run. Hand it out with grader "
            "sheets or on the site, and mark typed answers with grader batch."
        )


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes().replace(b"\r\n", b"\n")
    except OSError as error:
        raise AuthorError(f"{path}: {error.strerror}. Every exercise needs this file.") from error


def _digest(paths: list[Path], start: str = "") -> str:
    digest = hashlib.sha256(start.encode())
    for path in paths:
        digest.update(path.name.encode() + hashlib.sha256(_read(path)).digest())
    return digest.hexdigest()


def _declared(path: Path, source: str | bytes, name: str, kind: type[T]) -> T:
    """Runs an author's file, as part of a package so that it can import from its own folder."""
    package = ModuleType(f"_grader_course_{next(_package_numbers)}")
    package.__path__ = [str(path.parent)]
    module = ModuleType(f"{package.__name__}.{path.stem}")
    module.__file__, module.__package__ = str(path), package.__name__
    sys.modules.update({package.__name__: package, module.__name__: module})
    try:
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except ValidationError as error:
        problem = error.errors()[0]
        setting = str(problem["loc"][0])
        unknown = problem["type"] == "extra_forbidden"
        advice = suggestion(setting, Exercise.model_fields) if unknown else f"{problem['msg']}."
        cause = AuthorError(f"{'There is no' if unknown else 'Mend the'} setting {setting}.")
        raise blame(cause.with_traceback(error.__traceback__), advice) from error
    except Exception as error:
        raise blame(error, "" if isinstance(error, AuthorError) else "Mend that line.") from error
    declared = getattr(module, name, None)
    if not isinstance(declared, kind):
        raise AuthorError(f"{path} must define `{name} = {kind.__name__}(...)`.")
    return declared
