import io
import json
import zipfile

import pytest
from classes import RIGHT, WRONG

from grader.authoring.engine import zipped
from grader.classroom.work import Unusable, read_upload

STUB_LIKE = b"def knapsack(items, capacity):\n    pass\n"


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]}).encode()


def zip_with(name, content=RIGHT, **attributes):
    entry, buffer = zipfile.ZipInfo(name), io.BytesIO()
    for attribute, value in attributes.items():
        setattr(entry, attribute, value)
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)} if depth else {"knapsack.py": RIGHT})


CLUTTER = {
    "hw/knapsack.py": RIGHT,
    "__MACOSX/hw/._knapsack.py": b"\0",
    "hw/.ipynb_checkpoints/knapsack.py": WRONG,
    "hw/env/pyvenv.cfg": b"",
    "hw/env/lib/knapsack.py": WRONG,
}
CELLS = (
    "%matplotlib inline\n!pip install x",
    "open('gone.txt')",
    "def f(:",
    "%%time\n" + RIGHT.decode(),
)


@pytest.mark.parametrize(
    ("files", "graded"),
    [
        *(
            ({name: RIGHT}, name)
            for name in ("knapsack-1.py", "Knapsack (1).PY", "knapsack.py.txt")
        ),
        ({"final.py": RIGHT, "test.py": b"import final", "notes.pdf": b"%PDF"}, "final.py"),
        ({"hw.zip": zipped(CLUTTER)}, "hw.zip/hw/knapsack.py"),
        ({"knapsack.py": b"from lib import knapsack", "lib-2.py": RIGHT}, "knapsack.py"),
        ({"knapsack.py": b"\xef\xbb\xbf" + RIGHT.replace(b"\n", b"\r\n")}, "knapsack.py"),
        ({"knapsack.py": b"# coding: latin-1\nNAME = '\xe9'\n" + RIGHT}, "knapsack.py"),
        ({"Untitled.ipynb": notebook(*CELLS)}, "Untitled.ipynb"),
    ],
)
def test_work_as_students_hand_it_in(course, grader, files, graded):
    result = grader.grade("knapsack", read_upload(course["knapsack"], files))
    assert (result.score, result.file) == (10, graded)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (lambda: {"knapsack.py": RIGHT, "knapsack (1).py": WRONG}, "Several files"),
        (lambda: {"a.py": RIGHT, "b.py": STUB_LIKE}, "Several files"),
        (lambda: {"a.zip": zip_with("../knapsack.py")}, "outside its folder"),
        (lambda: {"a.zip": zip_with("/knapsack.py")}, "outside its folder"),
        (lambda: {"a.zip": zip_with("knapsack.py", external_attr=0o120777 << 16)}, "a link"),
        (lambda: {"a.zip": zip_with("knapsack.py", b"#" * (2 << 20))}, "over the limit"),
        (lambda: {"a.zip": nested(4)}, "nested"),
        (lambda: {"a.zip": nested(0)[:-30]}, "not a zip"),
        (lambda: {"knapsack.ipynb": b"{"}, "not a notebook"),
        (lambda: {"essay.pdf": b"%PDF"}, "No solution"),
    ],
)
def test_what_cannot_be_graded_is_refused_with_the_cause(course, files, cause):
    with pytest.raises(Unusable, match=cause):
        read_upload(course["knapsack"], files())
