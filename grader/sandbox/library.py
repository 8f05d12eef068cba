"""Which modules student code may import: the standard library and an exercise's named packages."""

import contextlib
import importlib
import importlib.machinery as machinery
import marshal
import os
import sys
from collections.abc import Iterator, Mapping
from types import ModuleType
from typing import Any

from grader.runtime import channel

STDLIB = os.path.dirname(os.__file__)
_NOT_STANDARD = ("site-packages", "dist-packages")
# Imported once here rather than by every submission.
_POPULAR = "bisect collections copy dataclasses enum functools heapq itertools math queue re typing"
# These need a shared library from outside the standard library's folder.
_LINKED = "zlib binascii _bz2 _lzma _hashlib _uuid _decimal pyexpat _sqlite3"
_OF_NO_USE = (
    "_test",
    "_xx",
    "xx",
    "_tkinter",
    "_curses",
    "readline",
    "_dbm",
    "_gdbm",
    "nis",
    "oss",
)

Packages = Mapping[str, list[str]]
"""Third-party packages by import name: the package's own path, then folders that it links to."""


def readable_paths(packages: Packages) -> list[str]:
    with os.scandir(STDLIB) as entries:
        standard = [e.path for e in entries if e.name not in _NOT_STANDARD and not e.is_symlink()]
    extensions = [path for path in sys.path if path.endswith("lib-dynload") and os.path.isdir(path)]
    return [*standard, *extensions, *(path for paths in packages.values() for path in paths)]


def preload(packages: Packages, *, every_extension: bool) -> None:
    """Imports what could not be imported once confined."""
    sys.meta_path.append(_PackageFinder(packages))
    for name in packages:
        importlib.import_module(name)
    names = [*_POPULAR.split(), *_LINKED.split()]
    if every_extension:
        names += _extensions(packages)
    for name in names:
        with contextlib.suppress(Exception):
            importlib.import_module(name)


def _extensions(packages: Packages) -> Iterator[str]:
    roots = {path: path for path in sys.path if path.endswith("lib-dynload")}
    roots |= {paths[0]: os.path.dirname(paths[0]) for paths in packages.values()}
    for root, base in roots.items():
        for folder, _, files in os.walk(root):
            for file in files:
                if file.endswith(".so") and not file.startswith(_OF_NO_USE):
                    path = os.path.relpath(os.path.join(folder, file.partition(".")[0]), base)
                    yield path.replace(os.sep, ".")


class _PackageFinder:
    """Finds the named packages, and nothing else that is installed beside them."""

    def __init__(self, packages: Packages) -> None:
        self._packages = packages

    def find_spec(self, name: str, _path: Any = None, _target: Any = None) -> Any:
        if name not in self._packages:
            return None
        return machinery.PathFinder.find_spec(name, [os.path.dirname(self._packages[name][0])])


def module_code(name: object, packages: Packages) -> tuple[bytes, bool] | None:
    """The grader's answer to `ServedImports`: marshalled code, and whether it is a package."""
    if not isinstance(name, str) or not all(part.isidentifier() for part in name.split(".")):
        return None
    top = name.partition(".")[0]
    if top not in packages and top not in sys.stdlib_module_names:
        return None
    base = os.path.dirname(packages[top][0]) if top in packages else STDLIB
    stem = os.path.join(base, *name.split("."))
    for path, is_package in ((os.path.join(stem, "__init__.py"), True), (f"{stem}.py", False)):
        if os.path.isfile(path):
            return marshal.dumps(machinery.SourceFileLoader(name, path).get_code(name)), is_package
    return None


class ServedImports:
    """Without Landlock a child may open no file at all, so it asks the grader for modules."""

    def __init__(self, line: channel.Channel) -> None:
        self._line = line

    def find_spec(self, name: str, _path: Any = None, _target: Any = None) -> Any:
        self._line.send(channel.IMPORT, name)
        if not (found := self._line.receive()):
            return None
        code, is_package = found
        loader: Any = self
        return machinery.ModuleSpec(name, loader, loader_state=code, is_package=is_package)

    def create_module(self, _spec: machinery.ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        code = marshal.loads(module.__spec__.loader_state)
        module.__file__ = code.co_filename
        exec(code, vars(module))
