"""A handout, unzipped and used as a student uses it."""

import gzip
import io
import json
import subprocess
import sys
import zipfile

import pytest

from grader.authoring.handout import handout
from grader.authoring.variants import variants
from grader.exercise.course import Course, builtin_root
from grader.exercise.submission import Submission
from grader.judge.grader import Grader
from grader.sandbox.sandbox import Confinement

COURSE = Course(builtin_root())
KNAPSACK = COURSE["knapsack"]
WRONG = "def knapsack(items, capacity):\n    return 0, set()\n"


def unzipped(folder, *names):
    zipfile.ZipFile(io.BytesIO(handout(COURSE, names))).extractall(folder)
    return folder


def python(folder, *args, executable=sys.executable):
    return subprocess.run([executable, *args], cwd=folder, capture_output=True, text=True)


@pytest.fixture
def folder(tmp_path):
    return unzipped(tmp_path / "week 1", "knapsack")


def test_it_sets_itself_up_in_a_clean_environment(folder, tmp_path):
    assert python(tmp_path, "-m", "venv", "--without-pip", "bare").returncode == 0
    (folder / "knapsack.py").write_bytes(KNAPSACK.reference.source)
    (folder / "random.py").write_text("raise SystemExit('shadowed')")
    first, second = (
        python(folder, "check.py", executable=tmp_path / "bare/bin/python") for _ in range(2)
    )
    assert first.returncode == 0 and "Installing" in first.stderr, first.stderr
    assert second.stdout == first.stdout and not second.stderr
    assert "public cases" in second.stdout and "all tests passed" not in second.stdout.lower()


def test_it_holds_nothing_hidden():
    archive = zipfile.ZipFile(io.BytesIO(handout(COURSE, COURSE.programming)))
    files = {name: archive.read(name) for name in archive.namelist()}
    everything = b"".join(
        gzip.decompress(data) if name.endswith(".gz") else data for name, data in files.items()
    )
    hidden = ("reference/", "solution.py", "generate.py", "/mistakes.py", "questions/", "secret")
    assert [name for name in files if any(part in name for part in hidden)] == []
    for name in COURSE.programming:
        unit = COURSE[name]
        sources = [unit.reference, *unit.others("right").values()]
        for source in [*sources, *(variant.submission for variant in variants(unit))]:
            lines = source.source.splitlines(keepends=True)
            runs = [b"".join(lines[at : at + 6]) for at in range(0, len(lines) - 5, 6)]
            assert not runs or not all(run in everything for run in runs), name
        for function, frozen in unit.frozen().functions.items():
            public = unit.frozen(public=True).functions[function]
            assert len(public.cases) < len(frozen.cases) or len(frozen.cases) <= 130, function


def test_the_orders_of_growth_are_neither_given_nor_judged(tmp_path):
    folder = unzipped(tmp_path, "complexity")
    [public] = (folder / "exercises/complexity").glob("*.gz")
    orders = json.dumps(json.loads(gzip.decompress(public.read_bytes()))["functions"]["ORDERS"])
    assert "log" not in orders and "^" not in orders
    source = COURSE["complexity"].reference.source.decode()
    (folder / "complexity.py").write_text(f"{source}\nORDERS = dict.fromkeys(range(1, 9), 'n')")
    assert python(folder, "check.py").returncode == 0
    (folder / "complexity.py").write_text(f"{source}\nORDERS[3] = 'fast'")
    assert python(folder, "check.py").returncode == 1


def test_a_failure_is_drawn_and_diagnosed_without_the_reference(tmp_path):
    folder, unit = unzipped(tmp_path, "dijkstra"), COURSE["dijkstra"]
    (folder / unit.filename).write_bytes(next(iter(variants(unit))).submission.source)
    done = python(folder, "check.py")
    assert done.returncode == 1 and "behaves like" in done.stdout
    assert "<svg" in (folder / "dijkstra.report.html").read_text("utf-8")


def test_pytest_shows_each_check_as_a_test(folder):
    checks = KNAPSACK.exercise.functions["knapsack"].checks
    (folder / "knapsack.py").write_text(WRONG)
    done = python(folder, "-m", "pytest")
    assert f"{len(checks)} failed" in done.stdout and "knapsack([" in done.stdout
    (folder / "knapsack.py").write_bytes(KNAPSACK.reference.source)
    done = python(folder, "-m", "pytest")
    assert f"{len(checks)} passed" in done.stdout and "Grading uses more" in done.stdout


def test_watch_checks_again_on_each_save(folder):
    (folder / "knapsack.py").write_text(WRONG)
    command = [sys.executable, "-u", "check.py", "--watch"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as watcher:

        def next_report():
            lines = [watcher.stdout.readline()]
            while lines[-1] and "Save a file" not in lines[-1]:
                lines.append(watcher.stdout.readline())
            return "".join(lines)

        try:
            assert "FAIL" in next_report()
            (folder / "knapsack.py").write_bytes(KNAPSACK.reference.source)
            report = next_report()
            assert "public cases" in report and "FAIL" not in report
        finally:
            watcher.terminate()


@pytest.mark.parametrize("name", ["knapsack", "alphabeta"])
def test_without_fork_or_confinement_the_results_are_the_same(name):
    unit = COURSE[name]
    endless = f"\ndef {name}(*_):\n    while True: pass\n".encode()
    work = [unit.reference, next(iter(variants(unit))).submission]
    work.append(Submission(unit.reference.source + endless))
    portable = Confinement(confined=False, fork=False)
    with Grader(COURSE, public=True) as usual, Grader(COURSE, portable, public=True) as other:
        for each in work:
            assert other.grade(name, each).model_dump() == usual.grade(name, each).model_dump()


def test_a_terminal_without_unicode_still_gets_its_report(folder, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    (folder / "knapsack.py").write_text("def knapsack(*_):\n    raise ValueError('é')", "utf-8")
    done = python(folder, "check.py")
    assert "ValueError" in done.stdout and not done.stderr
