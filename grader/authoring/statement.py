"""Is what students are told true? The spec's examples and the stub, against the reference."""

import ast
import doctest
import inspect
import io
import math
import re
import sys
from collections.abc import Iterator
from typing import Any

from grader.exercise import inputs
from grader.exercise.compare import same
from grader.exercise.course import Unit
from grader.exercise.model import Function
from grader.judge.exam import Paper

from .loading import loaded

_FENCE = re.compile(r"^[ \t>]*(```|~~~).*$", re.MULTILINE)
_PRINTED_FLOAT = 1e-9


def false_examples(unit: Unit) -> list[str]:
    """Runs the spec's `>>>` lines on the reference, as one session."""
    path = unit.public / "spec.md"
    try:
        examples = doctest.DocTestParser().get_examples(_FENCE.sub("", unit.spec), "spec.md")
    except ValueError as error:
        return [f"{path}: {error}. Lay the example out as Python's prompt would."]
    with loaded(unit, unit.solution(), str(unit.hidden / "solution.py")) as reference:
        # Students have only these names, so an example may not lean on the reference's helpers.
        names = {"math": math, **vars(sys.modules[inputs.MODULE])}
        names |= {name: getattr(reference, name, None) for name in unit.exercise.functions}
        runner = _Runner(_ByContent(), verbose=False, optionflags=_FLAGS)
        runner.run(doctest.DocTest(examples, names, "spec", None, 0, None), out=io.StringIO().write)
    lines = path.read_text("utf-8-sig").splitlines()
    return [
        f"{path}, line {_line_of(example, lines)}: the spec says that {example.source.strip()} "
        f"gives {example.want.strip() or 'nothing'}, but the reference {outcome}. Mend one of them."
        for example, outcome in runner.found
    ]


def _line_of(example: doctest.Example, lines: list[str]) -> int:
    """A convention's template may have moved it."""
    prompt = f">>> {example.source.splitlines()[0]}"
    matches = [number for number, line in enumerate(lines) if line.strip() == prompt]
    return 1 + min(matches, key=lambda n: abs(n - example.lineno), default=example.lineno)


_FLAGS = doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS | doctest.IGNORE_EXCEPTION_DETAIL


class _ByContent(doctest.OutputChecker):
    def check_output(self, want: str, got: str, optionflags: int) -> bool:
        if super().check_output(want, got, optionflags):
            return True
        try:  # Sets and dicts print in an order that means nothing.
            return same(ast.literal_eval(got), ast.literal_eval(want), tolerance=_PRINTED_FLOAT)
        except (ValueError, SyntaxError, TypeError):
            return False


class _Runner(doctest.DocTestRunner):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.found: list[tuple[doctest.Example, str]] = []

    def report_failure(self, out: Any, test: Any, example: doctest.Example, got: str) -> None:
        self.found.append((example, f"gives {got.strip()[:300] or 'nothing'}"))

    def report_unexpected_exception(
        self, out: Any, test: Any, example: doctest.Example, exc_info: Any
    ) -> None:
        self.found.append((example, f"raises {exc_info[1]!r}"))


def unlike_signatures(unit: Unit, papers: dict[Function, Paper]) -> Iterator[str]:
    """The reference may take further parameters, if they are optional."""
    path = unit.public / unit.filename
    with loaded(unit, unit.stub, str(path)) as module:
        stub = vars(module)
    with loaded(unit, unit.solution(), str(unit.hidden / "solution.py")) as module:
        reference = vars(module)
    for function, paper in papers.items():
        name = function.name
        if name not in stub:
            yield f"{path} does not define {name}. Add it, for students to fill in."
            continue
        pairs = {name: (stub[name], reference.get(name))} if function.mode != "constant" else {}
        if function.mode == "class":
            for method in sorted({op[0] for case in paper.cases for op in case.args[1]}):
                ours, theirs = (getattr(each, method, None) for each in pairs[name])
                pairs[f"{name}.{method}"] = ours, theirs
        for label, (ours, theirs) in pairs.items():
            if ours is None:
                yield f"{path} does not define {label}, which the cases call. Add it."
            elif callable(ours) and callable(theirs):
                yield from _unlike(f"{path}{_line(ours)}", label, ours, theirs)


def _line(value: Any) -> str:
    code = getattr(value, "__code__", None)
    return f", line {code.co_firstlineno}" if code else ""


def _unlike(place: str, label: str, stub: Any, reference: Any) -> Iterator[str]:
    try:
        ours, theirs = (inspect.signature(each).parameters for each in (stub, reference))
    except ValueError:  # A builtin, which need not say.
        return
    extra = list(theirs.values())[len(ours) :]
    needed = [p for p in extra if p.default is p.empty and p.kind < p.VAR_POSITIONAL]
    if list(ours) != list(theirs)[: len(ours)] or needed:
        yield (
            f"{place}: the stub has {label}({', '.join(ours)}), but the reference has "
            f"{label}({', '.join(theirs)}). Make the two agree."
        )
