import pytest
from unseen import samples

from grader.classroom.copies import is_reference_copy
from grader.exercise.course import Course, builtin_root
from grader.exercise.submission import Submission

COURSE = Course(builtin_root())


@pytest.mark.parametrize("name", COURSE.programming)
def test_the_reference_is_noticed_and_other_solutions_are_not(name):
    unit = COURSE[name]
    dressed = b"# Mine\n" + unit.reference.source + b"\nprint('done')\n"
    assert is_reference_copy(unit, Submission(dressed.replace(b"\n", b"\r\n")))
    others = [*unit.others("right").values(), *(sample.submission for sample in samples(name))]
    assert not any(is_reference_copy(unit, other) for other in others)


def test_renaming_hides_nothing_but_another_formula_is_no_copy():
    knapsack, complexity = COURSE["knapsack"], COURSE["complexity"]
    renamed = knapsack.reference.source.replace(b"room", b"left").replace(b"best", b"dp")
    assert is_reference_copy(knapsack, Submission(renamed))
    longer = complexity.reference.source.replace(b"return n\n", b"return n + 1\n")
    assert not is_reference_copy(complexity, Submission(longer))
