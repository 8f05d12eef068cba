"""Validates an exercise's settings, where a typo would otherwise quietly change the marks."""

import builtins
import collections
import sys
from collections.abc import Iterable

from grader.errors import AuthorError

from .injection import suggestion

_BUILTIN_TYPES = (int, float, str, bytes, list, tuple, set, dict, collections.deque)


def bannable(name: str) -> str:
    methods = {f".{method}" for kind in _BUILTIN_TYPES for method in dir(kind)}
    known = {*vars(builtins), *sys.stdlib_module_names, *methods}
    if name in known:
        return name
    advice = suggestion(name, known)
    raise AuthorError(
        f'banned has {name!r}. It takes builtins ("sorted"), whole standard modules ("heapq") and '
        'methods of builtin types (".sort"); other packages are barred already.'
        + (f" {advice}" if advice.endswith("?") else "")
    )


def module_file(name: str) -> str:
    if not (name.endswith(".py") and all(map(str.isidentifier, name[:-3].split("/")))):
        raise AuthorError(
            f'given has {name!r}. Name a module beside the stub, as in "shapes.py". Submissions '
            "cannot open files, so put any data in a module too."
        )
    return name


def import_name(name: str) -> str:
    if not name.isidentifier():
        raise AuthorError(f'packages has {name!r}. Give the name that is imported, as in "numpy".')
    return name


def exception_names(raises: type[Exception] | Iterable[type[Exception]]) -> tuple[str, ...]:
    errors = [raises] if isinstance(raises, (type, str)) else list(raises)
    if not all(isinstance(error, type) and issubclass(error, Exception) for error in errors):
        raise AuthorError(f"raises={raises!r} must list exception classes, as in [ValueError].")
    return tuple(error.__name__ for error in errors)
