"""The meter, through a growth check: the same job done in linear and in quadratic ways."""

import pytest
from support import failed
from toy import TOTAL


def unique_with(setup, test, add):
    return f"""{TOTAL}
import collections, copy, functools, heapq, operator
def unique(numbers):
    out = []
    {setup}
    for x in numbers:
        if not ({test}):
            out.append(x)
            {add}
    return out
"""


SET = "seen = set()"
LINEAR = {
    "set": (SET, "x in seen", "seen.add(x)"),
    "in-place union": (SET, "x in seen", "seen |= {x}"),
    "update": (SET, "not seen.isdisjoint([x])", "seen.update([x])"),
    "small difference": (SET, "not {x} - seen", "seen.add(x)"),
    "dict keys": ("seen = {}", "x in seen.keys()", "seen[x] = 1"),
    "list copies": (SET, "x in seen", "seen.add(x); out = list(out[:] + []).copy()"),
    "list shifts": (SET, "x in seen", "seen.add(x); out.insert(0, 0); out.pop(0)"),
    "heap": (SET + "; heap = []", "x in seen", "seen.add(x); heapq.heappush(heap, x)"),
    "prints": (SET, "x in seen", "seen.add(x); print(out, seen)"),
    "sorts once": ("seen = set(); sorted(numbers)", "x in seen", "seen.add(x)"),
    "eval sees locals": (SET, "eval('x in seen')", "seen.add(x)"),
    "types are real": (SET, "type(seen) is set and x in seen", "seen.add(x)"),
}
QUADRATIC = {
    "in": ("", "x in out", "pass"),
    "count": ("", "out.count(x)", "pass"),
    "alias": ("has = out.__contains__", "has(x)", "pass"),
    "unbound": ("", "list.count(out, x)", "pass"),
    "operator": ("", "operator.contains(out, x)", "pass"),
    "deque": ("seen = collections.deque()", "x in seen", "seen.append(x)"),
    "values": ("seen = {}", "x in seen.values()", "seen[x] = x"),
    "set()": ("", "x in set(out)", "pass"),
    "starred": ("", "x in {*out}", "pass"),
    "union": (SET, "x in seen", "seen = seen | {x}"),
    "frozen union": ("seen = frozenset()", "x in seen", "seen |= {x}"),
    "any map": ("", "any(map(x.__eq__, out))", "pass"),
    "filter": ("", "next(filter(x.__eq__, out), None) is not None", "pass"),
    "generator": ("", "any(x == y for y in out)", "pass"),
    "eval": ("", "eval('x in out')", "pass"),
    "key": (SET, "x in seen", "seen.add(x); min([x], key=out.index)"),
    "min": (SET, "x in seen", "seen.add(x); min(out)"),
    "heapify": (SET, "x in seen", "seen.add(x); heapq.heapify(out[:])"),
    "deepcopy": (SET, "x in seen", "seen = copy.deepcopy(seen); seen.add(x)"),
    "dict copy": ("seen = {}", "x in seen", "seen = {**seen, x: 1}"),
}


@pytest.mark.parametrize("style", LINEAR)
def test_linear_work_earns_the_cost_marks(grade_toy, style):
    assert grade_toy("lists", unique_with(*LINEAR[style])).score == 10


@pytest.mark.parametrize("style", QUADRATIC)
def test_quadratic_work_loses_only_the_cost_marks(grade_toy, style):
    result = grade_toy("lists", unique_with(*QUADRATIC[style]))
    assert [check.name for check in failed(result)] == ["unique.cost"]


def test_the_costly_line_and_its_cause_are_named(grade_toy):
    [check] = failed(grade_toy("lists", unique_with(*QUADRATIC["in"])))
    assert check.lines[0].text == "if not (x in out):"
    assert check.diagnosis == "searches a list at every step"
    assert check.growth[0].stopped


def test_helper_modules_are_metered(grade_toy):
    helpers = {"tools.py": b"def has(items, x): return x in items"}
    source = unique_with("from tools import has", "has(out, x)", "pass")
    [check] = failed(grade_toy("lists", source, helpers=helpers))
    assert (check.name, check.lines[0].file) == ("unique.cost", "tools.py")


def test_rewritten_code_keeps_its_meaning(grade_toy):
    source = f'''"""Docstring."""
from __future__ import annotations
import dataclasses, typing
{TOTAL}
@dataclasses.dataclass
class Seen(set):
    limit: typing.ClassVar[int | None] = None
    def add(self, x):
        "Docstring."
        super().add(x)
def unique(numbers):
    seen = Seen()
    assert Seen.add.__doc__ == "Docstring." and not dataclasses.fields(Seen)
    assert not [name for name in globals() if "meter" in name or "step" in name]
    match numbers:
        case []: return []
    return [y for x in numbers if 0 < 1 in [1] if (y := x) not in seen and not seen.add(x)]
'''
    assert grade_toy("lists", source).score == 10
