"""Our own parsers, each as a function of bytes with sound inputs to start from.

Whatever the bytes, one may raise only the error that it documents.
"""

import functools
import io
import json
import zipfile
from collections.abc import Callable
from typing import NamedTuple

from grader.classroom.downloads import read_download
from grader.classroom.work import find_work, read_upload
from grader.errors import GraderError
from grader.exercise.archives import File, Unusable
from grader.exercise.by_hand.typed import UnreadableAnswers, key_texts, read_answers, written
from grader.exercise.course import Course, builtin_root
from grader.judge.by_hand import mark_answers
from grader.kinds.orders import OrderError, read_order
from grader.kinds.text import show
from grader.runtime import wire

COURSE = Course(builtin_root())
CODE = b"def knapsack(items, capacity):\n    return 0, set()\n"
NAMES = """okaforada_LATE_4021_88311_knapsack.py
anon_k3Zq9_88311_knapsack-1.py
Ada Okafor_5512_assignsubmission_file/knapsack.py
Set_aokafor_attempt_2026-03-09-21-04-55_knapsack.py;Set_aokafor_attempt_2026-03-09-21-04-55.txt
30417-552901 - Ada Okafor - Mar 9, 2026 904 PM/knapsack.py
submission_1/knapsack.py;submission_metadata.yml|submission_1: {':submitters': [{':sid': 7}]}
ada/knapsack.py;ben/work/Knapsack (1).PY"""


class Parser(NamedTuple):
    read: Callable[[bytes], object]
    refusal: type[Exception]
    seeds: Callable[[], list[bytes]]

    def accepts(self, data):
        try:
            self.read(data)
        except self.refusal:
            return False
        return True


def _order(data):
    order = read_order(data.decode(errors="replace"))
    assert order.fit(order) == "tight"


@functools.cache
def _problems():
    questions = [COURSE[name].question for name in COURSE.names if name not in COURSE.programming]
    return [question.problem(question.instance(b"0")) for question in questions]


def _typed(data):
    """The first byte chooses the question."""
    problem = _problems()[sum(data[:1]) % len(_problems())]
    result = mark_answers("question", problem, read_answers(problem, data[1:]))
    assert 0 <= result.score <= result.max_score


def _keys():
    texts = [written("1234-5678", key_texts(problem)) for problem in _problems()]
    return [bytes([number]) + text.encode() for number, text in enumerate(texts)]


def _download(data):
    """Files between semicolons, each a path and perhaps `|` and its content."""
    entries = [entry.partition("|") for entry in data.decode(errors="replace").split(";")]
    files = [File.of(path, text.encode() or CODE) for path, _, text in entries if path]
    for handin in read_download(files, COURSE).handins:
        find_work(COURSE, ["knapsack"], handin.files)


def _archives():
    def packed(files, method):
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
            for name, content in files.items():
                archive.writestr(zipfile.ZipInfo(name), content, method)
        return buffer.getvalue()

    inner = packed({"work/knapsack.py": CODE, "work/util.py": b"x = 1"}, zipfile.ZIP_DEFLATED)
    return [inner, packed({"inner.zip": inner}, zipfile.ZIP_STORED)]


def _notebooks():
    sources = ["%time x = '''\n%'''\n!ls \\\n -l", CODE.decode().splitlines(keepends=True)]
    cells = [{"cell_type": "code", "source": source} for source in sources]
    return [json.dumps({"cells": cells}).encode()]


def _upload(name):
    return lambda data: read_upload(COURSE["knapsack"], {name: data})


_VALUES = [{"answer": (1, {2}, {(3,): 10**30}, float("inf"))}, [frozenset("ab"), None, -1.5]]
_ORDERS = ["O(n^2 log n)", "Θ(n²/2 + 3n)", "nlog₂(n)**2", "2^n*sqrt(n)"]
PARSERS = {
    "replies": Parser(
        lambda data: show(wire.loads_untrusted(data)),
        ValueError,
        lambda: [wire.dumps(value).encode() for value in _VALUES],
    ),
    "orders": Parser(_order, OrderError, lambda: [text.encode() for text in _ORDERS]),
    "answers": Parser(_typed, UnreadableAnswers, _keys),
    "downloads": Parser(_download, GraderError, NAMES.encode().splitlines),
    "archives": Parser(_upload("work.zip"), Unusable, _archives),
    "notebooks": Parser(_upload("knapsack.ipynb"), Unusable, _notebooks),
}
