"""A program that makes a failure happen on the student's machine, with nothing installed.

Several answers may be right, and the checks are not at hand there. So it asserts only that the
code no longer does the very thing that the report shows.
"""

import functools
import re
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from grader.exercise.model import Function
from grader.judge.case import Case
from grader.judge.result import Evidence
from grader.judge.wording import MAX_CALL_TEXT, scrubbed
from grader.kinds.text import literal
from grader.runtime.recursion import RECURSION_LIMIT
from grader.runtime.wire import Opaque, Raised

from .failures import Failure
from .values import cut

_SHALLOW_CALL = 240
_COMPARES_IDENTITY = re.compile(rb"\bis +(?!(not +)?(None|True|False)\b)")
_COPY = '''def fresh(value):
    """As in grading, equal values become different objects."""
    return marshal.loads(marshal.dumps(value, 2))'''
_PLAIN = '''def plain(value):
    """As grading reads a result."""
    if isinstance(value, (list, tuple)):
        return (tuple if isinstance(value, tuple) else list)(map(plain, value))
    return value.tolist() if hasattr(value, "tolist") else value'''
_MODULES = {
    "copy.": "import copy",
    "marshal.": "import marshal",
    "math.": "import math",
    "random.seed": "import random",
    "sys.setrecursionlimit": "import sys",
    "zlib.": "import zlib",
    "suppress(": "from contextlib import suppress",
}


def snippet(failure: Failure, module: str, source: bytes) -> list[str]:
    """In pieces, to be joined by blank lines: most are the same for a whole class."""
    evidence = failure.evidence
    # An oracle's side of the exchange is the grader's, and cannot be pasted.
    if not evidence or not failure.first.counterexample or evidence.case.function.kind.oracle:
        return []
    functions = list(dict.fromkeys(case.function for case in [*evidence.earlier, evidence.case]))
    fresh = bool(_COMPARES_IDENTITY.search(source)) and evidence.case.function.kind.relabel
    helpers = [_COPY] * bool(fresh) + [_attempt(f) for f in functions if _needs_attempt(f)]
    shipped = [each for f in functions for each in (*f.kind.build.values(), f.kind.drive) if each]
    sources = dict.fromkeys(_source(each.__module__) for each in shipped)
    has_objects = b"numpy" in source or any("tolist" in text for text in sources)
    helpers += [_PLAIN] * has_objects
    lines = []
    if len(failure.first.counterexample) > _SHALLOW_CALL or evidence.case.large:
        lines.append(f"sys.setrecursionlimit({RECURSION_LIMIT:_})")
    if b"random" in source:
        lines.append("random.seed(0)")
    if b"set" in source and "'" in evidence.case.text:
        lines.append("# If the order of a set matters, set PYTHONHASHSEED=0, as grading does.")
    for case in evidence.earlier:
        lines.append("with suppress(Exception):  # An earlier call, which leaves something behind.")
        lines += (f"    {line}" for line in _call(case, "_", fresh=bool(fresh)))
    message = cut(next(iter(failure.messages)), 200)
    lines += _last_call(evidence, message, fresh=bool(fresh), has_objects=has_objects)
    pieces = [*dict.fromkeys(helpers), "\n".join(lines)]
    imports = [line for use, line in _MODULES.items() if any(use in piece for piece in pieces)]
    imports.append(f"from {module} import {', '.join(f.name for f in functions)}")
    return [*sources, "\n".join(imports), *pieces]


@functools.cache
def _source(module: str) -> str:
    text = Path(sys.modules[module].__file__ or "").read_text(encoding="utf-8-sig")
    return f"# This part builds the input, as in grading. The call is at the end.\n{text.strip()}\n"


def _needs_attempt(function: Function) -> bool:
    return function.mode == "class" or bool(function.raises)


def _attempt(function: Function) -> str:
    body = ["return copy.deepcopy(call(*args))"]
    if function.raises:
        body = ["try:", f"    {body[0]}"]
        for name in function.raises:
            body += [f"except {name}:", f"    return {str(Raised(name))!r}"]
    return "\n    ".join(["def attempt(call, *args):", *body])


def _call(
    case: Case, target: str, *, fresh: bool, observe: str = "", named: tuple[str, ...] = ()
) -> Iterator[str]:
    """The arguments in `named` become variables, to be looked at afterwards."""
    function = case.function
    if function.mode == "class":
        arguments, operations = case.args
        yield f"x = {function.name}({', '.join(map(literal, arguments))})"
        yield f"{target} = ["
        for name, *rest in operations:
            yield f"    attempt({', '.join([f'x.{name}', *map(literal, rest)])}),"
        yield "]"
        return
    texts = [f"fresh({literal(arg)})" if fresh else literal(arg) for arg in case.args]
    for position, builder in function.kind.build.items():
        texts[position] = f"{builder.__name__}({texts[position]}, {observe or 'id'})"
    for position, name in enumerate(function.parameters):
        if name in named:
            yield f"{name} = {texts[position]}"
            texts[position] = name
    drive = [function.kind.drive.__name__] if function.kind.drive else []
    parts = [*["attempt"] * bool(function.raises), *drive, function.name, *texts]
    yield f"{target} = {parts[0]}({', '.join(parts[1:])})"


def _last_call(
    evidence: Evidence, message: str, *, fresh: bool, has_objects: bool
) -> Iterator[str]:
    case, reply = evidence.case, evidence.outcome.reply
    function = case.function
    seen = dict(zip(function.in_place, reply.after, strict=False))
    if reply.changed:
        seen[function.parameters[reply.changed[0]]] = reply.changed[1]
    named = tuple(seen)
    if function.kind.build:
        yield "trace = []"
        if reply.trace or case.expected_trace:
            seen["trace"] = reply.trace
    if reply.unfinished:
        yield "# If this does not come back, press Ctrl-C to see where it is."
    yield from _call(case, "result", fresh=fresh, observe="trace.append", named=named)
    if has_objects:
        yield "result = plain(result)"
    seen = {"result": reply.answer, **seen}
    for name in seen:
        yield f'print("{name}:", {name})'
    if reply.raised or reply.unfinished:
        return
    if evidence.fault.cause == "changed" and reply.changed:
        position = reply.changed[0]
        before = literal(case.args[position])
        yield f"assert {function.parameters[position]} == {before}, {message!r}"
        return
    terms = [_term(name, value) for name, value in seen.items()]
    test = " or ".join(f"{expression} != {value}" for expression, value in terms)
    if len(test) <= MAX_CALL_TEXT and test.startswith(scrubbed(test)):
        yield "# This fails for as long as your code does just what the report shows."
        yield f"assert {test}, {message!r}"


def _term(name: str, value: Any) -> tuple[str, str]:
    """An expression and what it equals, given that `name` was seen to hold `value`."""
    if odd := next(_without_literal(name, value), None):
        return odd
    if isinstance(value, str) and len(value) > MAX_CALL_TEXT // 2:
        return f"zlib.crc32(ascii({name}).encode())", str(zlib.crc32(ascii(value).encode()))
    if isinstance(value, list):
        items = [str(item) if isinstance(item, Raised) else item for item in value]
        return name if name == "trace" else f"list({name})", literal(items)  # It may be a deque.
    return name, literal(str(value) if isinstance(value, Raised) else value)


def _without_literal(name: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, Opaque):
        yield f"type({name}).__name__", repr(value.type)
    elif isinstance(value, float) and value != value:
        yield f"str({name})", "'nan'"
    elif isinstance(value, (list, tuple)):
        for index, item in enumerate(value):
            yield from _without_literal(f"{name}[{index}]", item)
    elif isinstance(value, (dict, set, frozenset)):
        if any(next(_without_literal("", key), None) for key in value):
            yield f"len({name})", str(len(value))
        elif isinstance(value, dict):
            for key, item in value.items():
                yield from _without_literal(f"{name}[{literal(key)}]", item)
