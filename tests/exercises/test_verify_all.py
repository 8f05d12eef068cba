import pytest

from grader.authoring.verify import verify
from grader.exercise.course import Course, builtin_root


@pytest.mark.parametrize("name", Course(builtin_root()).names)
def test_the_built_in_exercise_verifies(grader, course, name):
    assert list(verify(grader, course[name])) == []
