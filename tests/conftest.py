"""Fixtures for every test. Helpers that tests import are in `support.py`."""

import pytest

from grader.exercise.course import Course, builtin_root
from grader.exercise.submission import Submission
from grader.judge.grader import Grader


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

    def run(name, source, **options):
        result = grader.grade(name, Submission(source.encode(), **options))
        assert result.status == "graded", result.error
        return result

    return run
