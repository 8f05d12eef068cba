"""Compiles source so that it reports to the meter, and otherwise behaves the same.

The hooks are constants in the compiled code, so no name in the submission's namespace reaches them.
"""

import ast
import builtins
import functools
import sys
from collections.abc import Callable
from types import CodeType, FunctionType, SimpleNamespace
from typing import Any

from . import meter, tariff

_PLACEHOLDER = "\0hooks"
_SET_OPERATORS: dict[type, str] = {ast.Sub: "-", ast.BitOr: "|", ast.BitAnd: "&", ast.BitXor: "^"}
_UNTOUCHED = frozenset({"annotation", "returns", "pattern", "ctx", "op", "ops", "type_params"})
_RUNNERS = frozenset({"exec", "eval", "compile"})
_PRICED_NAMES = tariff.NAMES | _RUNNERS


def _place(node: Any) -> dict[str, Any]:
    line = node.lineno
    return {"lineno": line, "end_lineno": line, "col_offset": 0, "end_col_offset": 0}


def hook(name: str, near: ast.AST, *args: Any) -> ast.Call:
    """A call of the hook `name`, on the line of `near`. Arguments are nodes or constants."""
    at = _place(near)
    function = ast.Attribute(ast.Constant(_PLACEHOLDER, **at), name, ast.Load(), **at)
    nodes = [arg if isinstance(arg, ast.expr) else ast.Constant(arg, **at) for arg in args]
    return ast.Call(function, nodes, [], **at)


def hook_statement(name: str, near: ast.AST, *args: Any) -> ast.stmt:
    return ast.Expr(hook(name, near, *args), **_place(near))


def bind_hooks(code: CodeType) -> CodeType:
    def bound(constant: Any) -> Any:
        if type(constant) is CodeType:
            return bind_hooks(constant)
        return HOOKS if type(constant) is str and constant == _PLACEHOLDER else constant

    return code.replace(co_consts=tuple(map(bound, code.co_consts)))


def _loop(node: Any) -> Any:
    node.body.insert(0, hook_statement("step", node))
    return node


def _function(node: Any) -> Any:
    has_docstring = ast.get_docstring(node, clean=False) is not None
    node.body.insert(int(has_docstring), hook_statement("step", node))
    return node


def _lambda(node: ast.Lambda) -> Any:
    node.body = ast.BoolOp(ast.And(), [hook("step", node), node.body], **_place(node))
    return node


def _comprehension(node: ast.comprehension) -> Any:
    node.ifs.insert(0, hook("step", node.iter))
    return node


def _call(node: ast.Call) -> Any:
    if not isinstance(node.func, ast.Attribute) or node.func.attr in _PRICED_NAMES:
        node.func = hook("callee", node, node.func)
    return _spread(node, node.args, "unpacked")


def _spread(node: Any, items: list[ast.expr], name: str) -> Any:
    for item in items:
        if isinstance(item, ast.Starred):
            item.value = hook(name, node, item.value)
    return node


def _dict(node: ast.Dict) -> Any:
    node.values = [
        hook("unpacked", node, value) if key is None else value
        for key, value in zip(node.keys, node.values, strict=True)
    ]
    return node


def _compare(node: ast.Compare) -> Any:
    if isinstance(node.ops[-1], (ast.In, ast.NotIn)):
        node.comparators[-1] = hook("searched", node, node.comparators[-1])
    return node


def _binary(node: ast.BinOp) -> Any:
    symbol = _SET_OPERATORS.get(type(node.op))
    if not symbol or isinstance(node.left, ast.Constant) or isinstance(node.right, ast.Constant):
        return node
    return hook("combine", node, symbol, node.left, node.right)


def _augmented(node: ast.AugAssign) -> Any:
    symbol = _SET_OPERATORS.get(type(node.op))
    if symbol and not isinstance(node.value, ast.Constant):
        target = node.target
        left = ast.Name(target.id, ast.Load(), **_place(node)) if type(target) is ast.Name else None
        node.value = hook("operand", node, symbol, node.value, left)
    return node


_RULES: dict[type, Callable[[Any], Any]] = {
    ast.For: _loop,
    ast.AsyncFor: _loop,
    ast.While: _loop,
    ast.FunctionDef: _function,
    ast.AsyncFunctionDef: _function,
    ast.Lambda: _lambda,
    ast.comprehension: _comprehension,
    ast.Call: _call,
    ast.Set: lambda node: _spread(node, node.elts, "hashed"),
    ast.Dict: _dict,
    ast.Compare: _compare,
    ast.BinOp: _binary,
    ast.AugAssign: _augmented,
}


def rewritten(node: Any, rules: dict[type, Callable[[Any], Any]] = _RULES) -> Any:
    """Applies `rules` from the leaves up, in place. It is thrice as quick as a NodeTransformer."""
    kind = type(node)
    if kind is ast.Name or kind is ast.Constant or not isinstance(node, ast.AST):
        return node
    for field in node._fields:
        if field not in _UNTOUCHED:
            child = getattr(node, field, None)
            if type(child) is list:
                child[:] = [rewritten(item, rules) for item in child]
            elif isinstance(child, ast.AST):
                setattr(node, field, rewritten(child, rules))
    return rules[kind](node) if kind in rules else node


def _compile(source: Any, filename: Any, mode: str, flags: int = 0, **options: Any) -> Any:
    if flags & ast.PyCF_ONLY_AST or not isinstance(source, (str, bytes)):
        return compile(source, filename, mode, flags, **options)
    tree = ast.parse(source.strip() if mode == "eval" else source, filename, mode)
    return bind_hooks(compile(rewritten(tree), filename, mode, flags, **options))


def _run(runner: Any, source: Any, /, *scopes: Any, **options: Any) -> Any:
    if not isinstance(source, CodeType):
        source = _compile(source, "<string>", runner.__name__)
    if not any(scope is not None for scope in scopes) and not options:
        caller = sys._getframe(1)
        scopes = caller.f_globals, caller.f_locals
    return runner(source, *scopes, **options)


_STAND_INS: dict[int, Any] = {
    id(builtins.exec): functools.partial(_run, builtins.exec),
    id(builtins.eval): functools.partial(_run, builtins.eval),
    id(builtins.compile): _compile,
}


def _callee(function: Any) -> Any:
    if type(function) is FunctionType and function.__name__ not in _PRICED_NAMES:
        return function
    return _STAND_INS.get(id(function)) or tariff.priced(function)


class _Hooks(SimpleNamespace):
    __hash__ = object.__hash__  # type: ignore[assignment]  # Tools hash code by its constants.


HOOKS = _Hooks(
    step=meter.step,
    callee=_callee,
    searched=tariff.searched,
    combine=tariff.combine,
    operand=tariff.operand,
    unpacked=tariff.unpacked,
    hashed=tariff.hashed,
)
