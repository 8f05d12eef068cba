"""Installs each peer in an environment of its own, and runs it on one submission."""

import json
import pickle
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from measuring import OUT, run

from grader.runtime.inputs import graph, tree


@dataclass(frozen=True)
class Peer:
    name: str
    packages: str
    passes: Callable[[Path, Path, Path], bool]
    """Takes its environment's programs, the suite and a student's folder."""
    sample: int | None = None
    """A slow peer grades only the start of the class."""

    @property
    def programs(self):
        return OUT / "envs" / self.name.replace(" ", "-") / "bin"

    def install(self):
        done = self.programs.parent / self.packages
        if not done.exists():
            run(sys.executable, "-m", "venv", "--clear", "--without-pip", self.programs.parent)
            python = self.programs / "python"
            run(sys.executable, "-m", "pip", "--python", python, "install", *self.packages.split())
            done.touch()


def _gradescope(programs, suite, student):
    done = run(programs / "python", suite / "run_gradescope.py", cwd=student)
    return all(test["status"] == "passed" for test in json.loads(done.stdout)["tests"])


def _pytest(file):
    def passes(programs, suite, student):
        options = ["-q", "--tb=short", "-p", "no:cacheprovider", "-c", suite / "pytest.ini"]
        command = [programs / "python", "-m", "pytest", *options, suite / file]
        done = run(*command, cwd=student, check=False)
        assert done.returncode in (0, 1), done.stdout
        return not done.returncode

    return passes


def _check50(programs, suite, student):
    done = run(programs / "check50", "--dev", suite, "-o", "json", cwd=student, check=False)
    return all(result["passed"] for result in json.loads(done.stdout)["results"])


def _otter(programs, suite, student):
    (file,) = student.glob("*.py")
    run(programs / "otter", "run", "-a", suite / "autograder.zip", "-o", suite.parent, file)
    tests = json.loads((suite.parent / "results.json").read_text())["tests"]
    return all(test["score"] == test["max_score"] for test in tests if "score" in test)


GRADESCOPE = Peer("gradescope-utils", "gradescope-utils==0.5.0", _gradescope)
HYPOTHESIS = Peer(
    "pytest with Hypothesis", "pytest==9.2.0 hypothesis==6.179.0", _pytest("run_hypothesis.py"), 20
)
OTTER = Peer("otter-grader", "otter-grader==7.0.0 ipykernel", _otter, 10)
PEERS = [
    GRADESCOPE,
    Peer("pytest", "pytest==9.2.0", _pytest("run_pytest.py"), 40),
    Peer("check50", "check50==3.5.0", _check50, 40),
    HYPOTHESIS,
    OTTER,
]


def write_suite(suite, exam):
    """The tests that every peer runs, on the same cases as `exam`."""
    shutil.copytree(Path(__file__).with_name("peer_suite"), suite)
    for module in (graph, tree):
        shutil.copy(module.__file__, suite)
    (suite / "reference.py").write_bytes(exam.unit.reference.source)
    cases = {
        function.name: [(case.args, case.expected, case.expected_trace) for case in paper.cases]
        for function, paper in exam.papers.items()
    }
    (suite / "cases.pickle").write_bytes(pickle.dumps((exam.unit.name, cases)))
    (suite / "pytest.ini").touch()
    (suite / ".cs50.yml").write_text("check50:\n  checks: run_check50.py\n")
    (suite / "tests").mkdir()
    for name in cases:
        test = (suite / "run_otter.py").read_text().replace("FUNCTION", name)
        (suite / "tests" / f"{name}.py").write_text(test.replace('"SUITE"', repr(str(suite))))
    run(OTTER.programs / "otter", "generate", cwd=suite)
