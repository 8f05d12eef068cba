import contextlib
import textwrap

import pytest
from support import write_files

from grader.authoring.freeze import freeze
from grader.authoring.verify import verify
from grader.exercise.course import Course
from grader.exercise.submission import Submission
from grader.judge.grader import Grader
from grader.sandbox.sandbox import OWN_CODE, Sandbox

# Each is one line, so that an exercise's own text starts on line 2.
HEADS = {
    "checks": "from grader import Exercise, Kind, Raised, Wrong, same\n",
    "generate": (
        "from grader import Cases; from hypothesis import strategies as st; cases = Cases()\n"
    ),
    "mistakes": "from grader import Mistakes; mistakes = Mistakes()\n",
}
DOUBLE = {
    "spec": "# Double\n",
    "stub": "def f(xs):\n    raise NotImplementedError\n",
    "checks": (
        'exercise = Exercise(title="Double")\nexercise.function("f").same_answer(points=10)\n'
    ),
    "solution": "def f(xs):\n    return [2 * x for x in xs]\n",
    "generate": 'cases.draw("f", st.lists(st.integers(-9, 9), max_size=5), count=40)\n',
}
PLACES = {
    "spec": "exercises/ex/spec.md",
    "stub": "exercises/ex/ex.py",
    "checks": "exercises/ex/checks.py",
}


class Author:
    """Writes the exercise `ex`. Whatever is not given is from one that doubles a list."""

    def __init__(self, root, sandbox, stack):
        self.root, self._sandbox, self._stack = root, sandbox, stack

    def write(self, files=None, **parts):
        for part, text in (DOUBLE | parts).items():
            text = HEADS.get(part, "") + textwrap.dedent(text).lstrip("\n")
            write_files(self.root, {PLACES.get(part, f"reference/ex/{part}.py"): text})
        write_files(self.root, files or {})
        self.course = Course(self.root)
        self.unit = self.course["ex"]
        self.grader = self._stack.enter_context(Grader(self.course))
        return self

    def freeze(self, seed=None):
        freeze(self._sandbox, self.unit, seed)
        return self

    def problems(self):
        return list(verify(self.grader, self.unit))

    def grade(self, source, **options):
        result = self.grader.grade("ex", Submission(textwrap.dedent(source).encode(), **options))
        assert result.status == "graded", result.error
        return result


@pytest.fixture(scope="session")
def own_sandbox():
    with contextlib.closing(Sandbox(OWN_CODE)) as sandbox:
        yield sandbox


@pytest.fixture
def author(tmp_path, own_sandbox):
    with contextlib.ExitStack() as stack:
        yield Author(tmp_path / "course", own_sandbox, stack)
