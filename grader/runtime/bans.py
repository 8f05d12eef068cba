"""What an exercise rules out: builtins ("sorted"), modules ("heapq") and methods (".sort").

A ban bites on use, not on mention, so it costs only the function that breaks it.
"""

import ast
import builtins
from collections.abc import Callable, Iterable
from types import BuiltinFunctionType, MethodDescriptorType, ModuleType
from typing import Any, NoReturn

from . import rewrite


class BannedError(Exception):
    pass


class Bans:
    def __init__(self, names: Iterable[str]) -> None:
        self._names = frozenset(names)
        self.breach: BannedError | None = None
        """Kept here too, because the submission may catch it."""
        self.builtins = ModuleType("builtins")
        vars(self.builtins).update(vars(builtins), __import__=self._import)
        for name in self._names & vars(builtins).keys():
            setattr(self.builtins, name, self._trap(name))
        rewrite.HOOKS.allowed = self._allowed

    def guard_methods(self, tree: ast.Module) -> None:
        def guard(node: ast.Attribute) -> ast.expr:
            banned = f".{node.attr}" in self._names and isinstance(node.ctx, ast.Load)
            return rewrite.hook("allowed", node, node) if banned else node

        rewrite.rewritten(tree, {ast.Attribute: guard})

    def _allowed(self, method: Any) -> Any:
        if isinstance(method, (BuiltinFunctionType, MethodDescriptorType)):
            return self._trap(f".{method.__name__}()")
        return method

    def _trap(self, name: str) -> Callable[..., NoReturn]:
        def trap(*_args: Any, **_options: Any) -> NoReturn:
            self.breach = BannedError(f"{name} is not allowed in this exercise")
            raise self.breach

        return trap

    def _import(self, name: str, *args: Any, **options: Any) -> Any:
        if name == "builtins":
            return self.builtins
        module = builtins.__import__(name, *args, **options)
        package = name.partition(".")[0].lstrip("_")
        if package not in self._names:
            return module
        hollow = ModuleType(module.__name__)
        for attribute, value in vars(module).items():
            trapped = callable(value) and not attribute.startswith("__")
            setattr(hollow, attribute, self._trap(f"{package}.{attribute}") if trapped else value)
        return hollow
