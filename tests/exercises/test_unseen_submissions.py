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


@pytest.mark.parametrize(
    ("name", "cause", "lookalike"),
    [
        ("fibonacci", "treats 2 as a base case", "takes F(0) to be 1"),
        ("traversal", "stops at the first repeat", "follows only the first edge from each node"),
        ("deepening", "looks for actions at the limit", "goes one level past the limit"),
    ],
)
def test_a_mistake_is_not_taken_for_one_that_mostly_agrees_with_it(name, cause, lookalike, grader):
    [sample] = [sample for sample in samples(name) if sample.cause == cause]
    assert lookalike in [mistake.name for mistake in grader.course[name].mistakes.known]
    checks = grader.grade(name, sample.submission).checks
    assert lookalike not in [check.diagnosis for check in checks]
