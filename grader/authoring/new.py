"""Starts an exercise: a small working one, or a copy of a built-in one."""

import keyword
import re
import sys
from pathlib import Path

from grader.errors import GraderError
from grader.exercise.course import CASES_FILE, PUBLIC_FILE, Course, builtin_root

from .templates import filled

# A handout has files or folders of these names, or its checks import them.
_TAKEN = {"check", "conftest", "test_checks", "inputs", "engine", "exercises", "grader", "pytest"}


def new(root: Path, name: str, builtin: str | None = None, *, question: bool = False) -> list[Path]:
    """Writes the exercise's files, but not its frozen cases, and returns their paths."""
    _require_usable(name)
    for folder in (root / "exercises" / name, root / "reference" / name):
        if folder.exists():
            raise GraderError(f"{folder} exists already. Choose another name, or remove it.")
    files = _copied(name, builtin) if builtin else _starter(name, question)
    for relative, content in files.items():
        (root / relative).parent.mkdir(parents=True, exist_ok=True)
        (root / relative).write_bytes(content)
    return [root / relative for relative in files]


def _require_usable(name: str) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,59}", name) or keyword.iskeyword(name):
        raise GraderError(
            f"{name!r} cannot name an exercise, since students hand in NAME.py as a module. Use "
            "up to 60 lower-case letters, digits and underscores, as in edit_distance."
        )
    if name in sys.stdlib_module_names or name in _TAKEN:
        raise GraderError(f"{name}.py would hide another module of that name. Try my_{name}.")


def _starter(name: str, question: bool) -> dict[str, bytes]:
    places = {
        "spec.md": f"exercises/{name}/spec.md",
        "stub.py": f"exercises/{name}/{name}.py",
        "checks.py": f"exercises/{name}/checks.py",
        **{f: f"reference/{name}/{f}" for f in ("solution.py", "generate.py", "mistakes.py")},
    }
    if question:
        places = {"question.md": places["spec.md"], "question.py": f"reference/{name}/question.py"}
    title = name.replace("_", " ").capitalize()
    return {path: filled(f"new/{each}", name=name, title=title) for each, path in places.items()}


def _copied(name: str, builtin: str) -> dict[str, bytes]:
    unit = Course(builtin_root())[builtin]
    old_file = re.compile(rf"\b{builtin}\.py\b".encode())
    old_import = re.compile(rf"\bfrom {builtin} import\b".encode())
    files = {}
    for side, folder in (("exercises", unit.public), ("reference", unit.hidden)):
        for path in sorted(folder.rglob("*")):
            if path.is_dir() or path.name in (CASES_FILE, PUBLIC_FILE) or path.suffix == ".pyc":
                continue
            content, relative = path.read_bytes(), path.relative_to(folder).as_posix()
            if path.suffix in (".py", ".md"):
                content = old_file.sub(f"{name}.py".encode(), content)
                content = old_import.sub(f"from {name} import".encode(), content)
            is_stub = path == unit.public / unit.filename
            files[f"{side}/{name}/{f'{name}.py' if is_stub else relative}"] = content
    return files
