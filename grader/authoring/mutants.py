"""Small slips made on purpose in a solution's source, one at a time."""

import ast
import copy
import difflib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

_OPERATORS: dict[type, list[type]] = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Div: [ast.FloorDiv, ast.Mult],
    ast.FloorDiv: [ast.Mult],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.BitOr: [ast.BitAnd],
    ast.BitAnd: [ast.BitOr],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
_NAMES = {"min": "max", "max": "min", "any": "all", "all": "any"}
_NAMES |= {"reversed": "list", "sorted": "list", "popleft": "pop", "appendleft": "append"}
_INFINITY_STAND_IN = 10**9


@dataclass(frozen=True)
class Mutant:
    source: str
    diff: str


def mutants(source: str, conventions: Mapping[str, Any] = {}) -> list[Mutant]:
    """Annotations, docstrings and code that the `conventions` switch off are left alone."""
    lines = source.encode().splitlines(keepends=True)
    found: dict[str, Mutant] = {}
    for node in _live(ast.parse(source), conventions):
        head = b"".join(lines[: node.lineno - 1]) + lines[node.lineno - 1][: node.col_offset]
        tail = lines[node.end_lineno - 1][node.end_col_offset :] + b"".join(
            lines[node.end_lineno :]
        )
        for slip in _slips(node):
            changed = _spliced(head.decode(), slip, tail.decode())
            if changed and changed != source:
                diff = difflib.unified_diff(
                    source.split("\n"), changed.split("\n"), n=1, lineterm=""
                )
                found[changed] = Mutant(changed, "\n".join(list(diff)[2:]))
    return list(found.values())


def _spliced(head: str, slip: ast.AST, tail: str) -> str | None:
    """Brackets are added only where they matter, so that the diff reads as a person's edit."""
    text = ast.unparse(slip)
    bare = head + text + tail
    safe = bare if isinstance(slip, ast.stmt) else f"{head}({text}){tail}"
    meant = _meaning(safe)
    return meant and (bare if _meaning(bare) == meant else safe)


def _meaning(source: str) -> str | None:
    try:
        return ast.dump(ast.parse(source))
    except SyntaxError:
        return None


def _live(node: Any, conventions: Mapping[str, Any]) -> Iterator[Any]:
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assert() | ast.JoinedStr():
            return
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)) if (
            name in conventions or _is_type_alias(name, node.value)
        ):
            return
        case ast.If() | ast.IfExp() if (taken := _settled(node.test, conventions)) is not None:
            children = [node.body if taken else node.orelse]
        case ast.Raise():
            children = []
        case _:
            skipped = ("annotation", "returns")
            children = [value for field, value in ast.iter_fields(node) if field not in skipped]
    if isinstance(node, (ast.expr, ast.stmt)):
        yield node
    for child in children:
        for each in child if isinstance(child, list) else [child]:
            if isinstance(each, ast.AST):
                yield from _live(each, conventions)


def _is_type_alias(name: str, value: ast.expr | None) -> bool:
    return name[0].isupper() and not name.isupper() and not isinstance(value, ast.Constant)


def _settled(test: ast.expr, conventions: Mapping[str, Any]) -> bool | None:
    """The value of a test that depends on nothing but conventions and the module's name."""
    known = {**conventions, "__name__": "solution"}
    names = {node.id for node in ast.walk(test) if isinstance(node, ast.Name)}
    return bool(eval(ast.unparse(test), known)) if names and names <= known.keys() else None


def _with(node: Any, **fields: Any) -> Any:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _slips(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Compare(ops=operators):
            for position, old in enumerate(operators):
                for new in _OPERATORS[type(old)]:
                    yield _with(
                        node, ops=[*operators[:position], new(), *operators[position + 1 :]]
                    )
            if isinstance(operators[0], (ast.Is, ast.IsNot)) and len(operators) == 1:
                is_none = isinstance(operators[0], ast.Is)
                yield ast.UnaryOp(ast.Not(), node.left) if is_none else node.left
        case ast.BinOp(op=old) | ast.AugAssign(op=old) | ast.BoolOp(op=old):
            yield from (_with(node, op=new()) for new in _OPERATORS.get(type(old), []))
            yield from getattr(node, "values", [])
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.IfExp(body=body, orelse=otherwise):
            yield from (body, otherwise)
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Name(id="inf") | ast.Attribute(attr="inf") | ast.Call(args=[ast.Constant("inf")]):
            yield ast.Constant(_INFINITY_STAND_IN)
        case ast.Call(func=ast.Name(id=name) as callee) if name in _NAMES:
            yield _with(node, func=_with(callee, id=_NAMES[name]))
        case ast.Call(func=ast.Attribute(attr=name) as callee) if name in _NAMES:
            yield _with(node, func=_with(callee, attr=_NAMES[name]))
        case ast.Break():
            yield ast.Continue()
        case ast.Continue():
            yield ast.Break()
    match node:
        case ast.Expr() | ast.AugAssign() | ast.Break() | ast.Continue() | ast.Raise():
            yield ast.Pass()
        case ast.Assign() | ast.Return() | ast.Delete():
            yield ast.Pass()
