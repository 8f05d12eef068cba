import sys
from fractions import Fraction

import pytest
from support import failed
from toy import TOTAL, UNIQUE, total_that

from grader.judge.result import rounded


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def total(:", "syntax error"),
        ("x = 1", "does not define total"),
        ("def Totals(numbers): pass", "has no total, but it has Totals"),
        ("total = 3", "not a function"),
        ("def total(): pass", "wrong signature. It is called as total(numbers)"),
        ("def total(numbers): raise NotImplementedError", "not written yet"),
    ],
)
def test_each_way_of_not_getting_started_has_its_message(grade_toy, source, words):
    result = grade_toy("lists", source)
    assert result.score == 0
    assert words in result.checks[0].message


@pytest.mark.parametrize(
    ("body", "counterexample", "diagnosis"),
    [
        ("return sum(numbers[1:])", "total([1])", "skips the first"),
        ("numbers.append(0)\nreturn sum(numbers)", "total([])", "changes its arguments"),
        ("print(sum(numbers))", "total([])", "prints its result instead of returning it"),
        ("return sum(map(float, numbers))", None, "uses floats where exact integers are needed"),
    ],
)
def test_causes_are_named(grade_toy, body, counterexample, diagnosis):
    [check] = failed(grade_toy("lists", total_that(body)))
    assert check.diagnosis == diagnosis
    assert counterexample in (None, check.counterexample)


def test_an_unknown_bug_gets_a_pattern_and_no_cause(grade_toy):
    [check] = failed(grade_toy("lists", total_that("return sum(numbers) + (-3 in numbers)")))
    assert (check.counterexample, check.diagnosis) == ("total([-3])", None)
    assert check.pattern == "the number -3"


def test_kept_state_is_shown_as_a_pair_that_reproduces(grade_toy):
    source = f"{UNIQUE}def total(numbers, seen=[]):\n    seen += numbers\n    return sum(seen)"
    [check] = failed(grade_toy("lists", source))
    assert check.diagnosis == "keeps state between calls"
    first, second = check.counterexample.split("; ")
    namespace = {}
    exec(source, namespace)
    eval(first, namespace)
    assert eval(second, namespace) != eval(second, {"total": sum})


def test_tracebacks_and_output_are_the_students_own(grade_toy):
    body = "print('hello', numbers)\nimport statistics\nreturn statistics.mean(numbers)"
    [check] = failed(grade_toy("lists", total_that(body)))
    assert [(line.file, line.number) for line in check.lines] == [("lists.py", 7)]
    assert check.evidence.outcome.reply.output == "hello []\n"


def test_messages_hold_no_path_of_this_machine(grade_toy):
    result = grade_toy("lists", "from heapq import nothing")
    assert "heapq.py" in result.notices[0].message
    assert sys.base_prefix + "/" not in result.model_dump_json()


def test_a_wrong_function_earns_no_cost_marks(grade_toy):
    result = grade_toy("lists", f"{TOTAL}def unique(numbers): return list(numbers)")
    assert (result.score, result.checks[-1].blocked) == (4, True)


def test_a_score_is_never_rounded_up_to_full_marks():
    assert rounded(Fraction(99_999, 10_000), Fraction(10)) == 9.99
    assert rounded(Fraction(1, 3) * 3, Fraction(1)) == 1
    assert rounded(Fraction(1, 8), Fraction(1)) == 0.13
