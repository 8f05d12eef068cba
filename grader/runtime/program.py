"""A submission's files as importable modules, without a file system."""

import ast
import importlib.util
import sys
import warnings
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any, TypedDict

from . import rewrite
from .bans import Bans
from .meter import OutOfSteps


class Sources(TypedDict):
    main: str
    files: dict[str, bytes]
    cells: tuple[int, ...]
    """The first line of each part of the main file that runs even if an earlier part failed."""
    stops: tuple[int, ...]
    """Top-level lines known not to finish. Each is left out, with the rest of its cell."""
    banned: tuple[str, ...]
    metered: bool


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


class Program:
    """Also the import hook for the submission's own modules."""

    def __init__(self, sources: Sources, at_line: Callable[[int], None]) -> None:
        self._sources = sources
        self.files = sources["files"]
        self.bans = Bans(sources["banned"]) if sources["banned"] else None
        self._main = _module_name(sources["main"])
        self._paths = {_module_name(path): path for path in self.files}
        self._packages = {name.rpartition(".")[0] for name in self._paths}
        self._code: dict[tuple[str, int], CodeType] = {}
        self.module = ModuleType(self._main)
        rewrite.HOOKS.at_line = at_line
        sys.meta_path.insert(0, self)
        sys.argv = [sources["main"]]
        warnings.simplefilter("ignore")

    def run(self) -> list[BaseException]:
        """Runs the main file anew, with no state from before. Returns what its cells raised."""
        for name in self._paths:
            # Ours are imported already, so a student's queue.py shadows nothing of the harness's.
            sys.modules.pop(name, None)
        self.module = sys.modules[self._main] = ModuleType(self._main)
        errors: list[BaseException] = []
        for cell in range(len(self._sources["cells"])):
            try:
                self._execute(self.module, self._sources["main"], cell)
            except BaseException as error:
                errors.append(error)
                if isinstance(error, OutOfSteps):
                    break
        return errors

    def find_spec(self, name: str, _path: Any = None, _target: Any = None) -> ModuleSpec | None:
        if name not in self._paths and name not in self._packages:
            return None
        return ModuleSpec(name, self, is_package=name in self._packages)  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if path := self._paths.get(module.__name__):
            self._execute(module, path, 0)

    def _execute(self, module: ModuleType, path: str, cell: int) -> None:
        module.__file__ = path
        if self.bans:
            vars(module)["__builtins__"] = vars(self.bans.builtins)
        if (path, cell) not in self._code:
            self._code[path, cell] = self._compile(path, cell)
        exec(self._code[path, cell], vars(module))

    def _compile(self, path: str, cell: int) -> CodeType:
        sources = self._sources
        source: str | bytes = self.files[path]
        is_main = path == sources["main"]
        first, after = [*sources["cells"], sys.maxsize][cell : cell + 2]
        if is_main and len(sources["cells"]) > 1:
            lines = importlib.util.decode_source(self.files[path]).split("\n")
            source = "\n" * (first - 1) + "\n".join(lines[first - 1 : after - 1])
        if not (sources["metered"] or sources["stops"] or self.bans):
            return compile(source, path, "exec", dont_inherit=True)
        tree = ast.parse(source, path)
        if self.bans:
            self.bans.guard_methods(tree)
        if sources["metered"]:
            rewrite.rewritten(tree)
        if is_main:
            stop = min((line for line in sources["stops"] if line >= first), default=after)
            tree.body = [each for node in tree.body if node.lineno < stop for each in _marked(node)]
        return rewrite.bind_hooks(compile(tree, path, "exec", dont_inherit=True))


def _marked(statement: ast.stmt) -> list[ast.stmt]:
    """Announces a top-level statement, so that the grader knows which one never came back."""
    match statement:
        case ast.ImportFrom(module="__future__") | ast.Expr(value=ast.Constant()):
            return [statement]
        case ast.FunctionDef(decorator_list=[]):
            return [statement]
    return [rewrite.hook_statement("at_line", statement, statement.lineno), statement]
