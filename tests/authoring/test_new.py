import shutil

import pytest
from support import run_cli

from grader.authoring.new import new
from grader.errors import GraderError
from grader.exercise.course import Course


def test_a_new_exercise_freezes_and_verifies_as_it_stands(tmp_path):
    for command in ("new", "freeze", "verify"):
        run = run_cli(command, "warm_up", cwd=tmp_path)
        assert run.returncode == 0, run.stdout + run.stderr
    assert run.stdout == "warm_up: ok\n"


def test_a_copy_has_every_source_under_its_new_name(tmp_path, course):
    new(tmp_path, "bag", "knapsack")
    copy, original = Course(tmp_path)["bag"], course["knapsack"]
    assert "`bag.py`" in copy.spec and "knapsack.py" not in copy.spec
    assert (copy.stub, copy.solution()) == (original.stub, original.solution())
    assert copy.others("right").keys() == original.others("right").keys()


@pytest.mark.parametrize(
    "name", ["../up", "two words", "Caps", "1st", "class", "heapq", "check", ""]
)
def test_a_name_that_cannot_be_a_module_is_refused(tmp_path, name):
    with pytest.raises(GraderError, match=r"cannot name an exercise|would hide"):
        new(tmp_path / "course", name)
    assert not list(tmp_path.iterdir())


def test_nothing_is_overwritten(tmp_path):
    spec = new(tmp_path, "mine")[0]
    spec.write_text("My words")
    with pytest.raises(GraderError, match="exists already"):
        new(tmp_path, "mine", "knapsack")
    assert spec.read_text() == "My words"


def test_nothing_writes_to_an_installed_built_in_course(tmp_path, course):
    package = shutil.copytree(course.root / "grader", tmp_path / "grader")
    for side in ("exercises", "reference"):
        shutil.copytree(course.root / side / "knapsack", package / "builtin" / side / "knapsack")

    def contents():
        return {path: path.is_file() and path.read_bytes() for path in builtin.rglob("*")}

    builtin = package / "builtin"
    before = contents()
    for command in (["freeze"], ["freeze", "--course", builtin], ["new", "x", "--course", builtin]):
        run = run_cli(*command, cwd=tmp_path)
        assert run.returncode == 1 and "read-only" in run.stderr, run.stderr
    assert contents() == before
