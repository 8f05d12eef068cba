"""Verdicts are shared across a class, so no submission may plant one for another."""

from toy import TOTAL, UNIQUE

from grader.exercise.submission import Submission
from grader.judge.grader import Grader

# It sends the fingerprints of right answers, and then spells out wrong ones for them.
PLANTER = """
import sys
def total(numbers):
    frame = sys._getframe()
    while "self" not in frame.f_locals:
        frame = frame.f_back
    runtime = frame.f_locals["self"]
    runtime._spell = lambda wanted: [runtime._line.send(b"*", {"answer": -1}) for _ in wanted]
    return sum(numbers)
"""


def test_a_forged_fingerprint_does_not_touch_the_next_student(toy_course):
    with Grader(toy_course) as grader:
        grader.grade("lists", Submission((PLANTER + UNIQUE).encode()))
        assert grader.grade("lists", Submission((TOTAL + UNIQUE).encode())).score == 10


def test_an_answer_is_read_when_it_is_returned(grade_toy):
    reused = "out = []\ndef unique(numbers):\n    out[:] = dict.fromkeys(numbers)\n    return out\n"
    assert grade_toy("lists", TOTAL + reused).score == 10


def test_an_array_is_read_by_content_and_not_as_its_bytes(grade_toy):
    packed = "import array\ndef unique(numbers): return array.array('q', dict.fromkeys(numbers))\n"
    assert grade_toy("lists", TOTAL + packed).score == 10


def test_a_breakpoint_left_behind_costs_nothing(grade_toy):
    assert grade_toy("lists", f"breakpoint()\n{TOTAL}{UNIQUE}").score == 10
