"""Fixtures for every test. Helpers that tests import are in `support.py`."""

import functools

import pytest
from toy import make_course

from grader.exercise.course import Course, builtin_root
from grader.exercise.submission import Submission
from grader.judge.grader import Grader


def _graded(grader, name, source, **options):
    result = grader.grade(name, Submission(source.encode(), **options))
    assert result.status == "graded", result.error
    return result


@pytest.fixture(scope="session", autouse=True)
def _own_secret(tmp_path_factory):
    """The built-in course keeps its secret in the user's home, which no test may touch."""
    folder = tmp_path_factory.mktemp("issued")
    (folder / "secret").write_text("fixed, so that every run draws the same instances")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRADER_ISSUED", str(folder))
        yield


@pytest.fixture(scope="session")
def course():
    return Course(builtin_root())


@pytest.fixture(scope="session")
def grader(course):
    with Grader(course) as confined:
        yield confined


@pytest.fixture
def grade(grader):
    """grade(exercise, source) in the real sandbox. A result that is not graded fails the test."""
    return functools.partial(_graded, grader)


@pytest.fixture(scope="session")
def toy_course(tmp_path_factory):
    return make_course(tmp_path_factory.mktemp("toy"))


@pytest.fixture(scope="session")
def toy_grader(toy_course):
    with Grader(toy_course) as confined:
        yield confined


@pytest.fixture
def grade_toy(toy_grader):
    return functools.partial(_graded, toy_grader)
