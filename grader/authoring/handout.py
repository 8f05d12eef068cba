"""The zip that students download. Of `reference/` it holds the public cases and nothing else."""

import ast
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from grader import __version__
from grader.errors import AuthorError
from grader.exercise import inputs
from grader.exercise.course import PUBLIC_FILE, Course, Unit
from grader.report import pages

from .engine import distributions, engine_files, engine_requirements, zipped
from .templates import filled

_INPUTS_NOTE = """
## Build inputs by hand

`inputs.py` makes the objects that your functions are given, as in `from inputs import {}`.
"""


def handout(course: Course, names: Iterable[str]) -> bytes:
    """The same course always gives the same bytes."""
    units = [course[name] for name in dict.fromkeys(names)]
    files = dict(_shared_files(units))
    for unit in units:
        _require_current(unit)
        for path, content in _exercise_files(unit):
            if files.setdefault(path, content) != content:
                raise AuthorError(
                    f"{unit.name} has a file {path}, and so has another part of the handout. "
                    "Rename it, or hand this exercise out by itself."
                )
    return zipped(files)


def _require_current(unit: Unit) -> None:
    if unit.frozen(public=True).sources != unit.sources_digest:
        raise AuthorError(
            f"{unit.name} has changed since it was frozen. Run: grader freeze {unit.name}"
        )


def _shared_files(units: list[Unit]) -> Iterator[tuple[str, bytes]]:
    for name in ("check.py", "conftest.py", "test_checks.py", "pytest.ini"):
        yield name, filled(f"handout/{name}")
    helpers = [build.__name__ for unit in units for build in inputs.builders(unit)]
    if helpers:
        yield f"{inputs.MODULE}.py", inputs.inputs_source(units).encode()
    rows = [
        f"| {u.exercise.title} | [{u.name}.html]({u.name}.html) | `{u.filename}` |" for u in units
    ]
    note = _INPUTS_NOTE.format(", ".join(dict.fromkeys(helpers))) if helpers else ""
    readme = filled("handout/README.md", rows="\n".join(rows), example=units[0].filename)
    yield "README.md", readme + note.encode()
    packages = {package for unit in units for package in distributions(unit)}
    requirements = json.dumps([*engine_requirements(), *sorted(packages)])
    project = filled("handout/pyproject.toml", version=__version__, requirements=requirements)
    yield "engine/pyproject.toml", project
    yield from ((f"engine/{path}", content) for path, content in engine_files())


def _exercise_files(unit: Unit) -> Iterator[tuple[str, bytes]]:
    folder = f"exercises/{unit.name}"
    for path in sorted(unit.public.rglob("*")):
        relative = path.relative_to(unit.public)
        is_litter = path.name.endswith(("~", ".pyc")) or any(p[0] == "." for p in relative.parts)
        if path.is_file() and not is_litter:
            _require_no_solution(unit, path)
            if relative.as_posix() not in (unit.filename, "spec.md", PUBLIC_FILE):
                yield f"{folder}/{relative.as_posix()}", path.read_bytes()
    yield f"{folder}/spec.md", unit.spec.encode()
    yield f"{folder}/{unit.name}.stub", unit.stub
    yield f"{folder}/{PUBLIC_FILE}", unit.frozen_path(public=True).read_bytes()
    yield unit.filename, unit.stub
    yield from unit.given.items()
    page = pages.environment("grader.authoring").get_template("marked_spec.html").render(unit=unit)
    yield f"{unit.name}.html", page.encode()


def _require_no_solution(unit: Unit, path: Path) -> None:
    if path.resolve().is_relative_to(unit.hidden.resolve()):
        raise AuthorError(
            f"{path} links into {unit.hidden}, which students may not see. Remove it."
        )
    solved = _definitions(unit.solution().encode())
    for name, code in _definitions(path.read_bytes()).items():
        if name in unit.exercise.functions and code == solved.get(name):
            raise AuthorError(
                f"{path} holds the reference's {name}, and students would get it. "
                "Take it out: everything under exercises/ is handed out."
            )


def _definitions(source: bytes) -> dict[str, list[str]]:
    """The code of each top-level name, docstring aside. Empty unless `source` is Python."""
    try:
        statements = ast.parse(source).body
    except (SyntaxError, ValueError):
        return {}
    found = {}
    for statement in statements:
        match statement:
            case ast.FunctionDef(name=name, body=body) | ast.ClassDef(name=name, body=body):
                found[name] = list(map(ast.dump, body[bool(ast.get_docstring(statement)) :]))
            case (
                ast.Assign(targets=[ast.Name(id=name)], value=value)
                | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value)
            ):
                found[name] = [ast.dump(value)]
    return found
