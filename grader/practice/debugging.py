"""Grading runs code in another process, so for a debugger's sake a call is made again in this."""

import ast
import bdb
import contextlib
import importlib.util
import math
import random
import re
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from grader.exercise import inputs
from grader.exercise.submission import Submission
from grader.judge.case import Case
from grader.judge.wording import call_text

from .work import Work

_BREAKPOINT = re.compile(rb"^[^#\n]*\bbreakpoint\(\)", re.MULTILINE)


def is_debugging(submission: Submission) -> bool:
    """VS Code, PyCharm and Eclipse all debug through pydevd."""
    in_pdb = isinstance(getattr(sys.gettrace(), "__self__", None), bdb.Bdb)
    sources = [submission.source, *submission.helpers.values()]
    return in_pdb or "pydevd" in sys.modules or any(map(_BREAKPOINT.search, sources))


def children_undebugged() -> contextlib.AbstractContextManager[object]:
    """pydevd would attach itself to the processes that grade, and slow them past their limits."""
    return getattr(sys.modules.get("pydevd"), "skip_subprocess_arg_patch", contextlib.nullcontext)()


def replay(work: Work, submission: Submission, cases: Sequence[Case]) -> None:
    """Makes the calls on the student's file as it is on disk, and lets its exceptions through."""
    __tracebackhide__ = True
    with _imported(work, submission) as module:
        for case in cases:
            names = {"math": math, "observe": _observer(case)}
            exec(inputs.inputs_source([work.unit]), names)
            names[case.function.name] = getattr(module, case.function.name)
            for call in _statements(case):
                try:
                    exec(compile(call, "<the public case>", "exec"), names)
                except Exception as error:
                    allowed = {kind.__name__ for kind in type(error).__mro__}
                    if allowed.isdisjoint(case.function.raises):
                        raise


def _statements(case: Case) -> list[str]:
    """A class's operations come one by one, since an allowed exception must not end the run."""
    return list(map(ast.unparse, ast.parse(call_text(case, ", observe")).body))


def _observer(case: Case) -> Any:
    oracle = case.function.kind.oracle
    return (lambda event: oracle(case.args, event)) if oracle else id


@contextlib.contextmanager
def _imported(work: Work, submission: Submission) -> Iterator[Any]:
    __tracebackhide__ = True
    spec = importlib.util.spec_from_file_location(work.unit.name, work.path.resolve())
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    folder = str(work.path.resolve().parent)
    sys.path.insert(0, folder)
    sys.modules[work.unit.name] = module
    try:
        random.seed(0)  # As in grading.
        spec.loader.exec_module(module)
        yield module
    finally:
        sys.path.remove(folder)
        for name in (work.unit.filename, *submission.helpers):
            sys.modules.pop(name.removesuffix(".py").replace("/", "."), None)
