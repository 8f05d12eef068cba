import pytest
from support import failed
from unseen import is_judged_rightly, samples

from grader.exercise.course import Course, builtin_root


@pytest.mark.parametrize("name", Course(builtin_root()).programming)
def test_each_loses_the_marks_of_its_broken_functions_and_no_others(name, grader):
    graded = [(sample, grader.grade(name, sample.submission)) for sample in samples(name)]
    assert {"right", "wrong"} <= {sample.verdict for sample, _ in graded}
    assert [
        (sample.cause, [check.name for check in failed(result)])
        for sample, result in graded
        if not is_judged_rightly(sample, result)
    ] == []
