"""A class driven through operations, and a game of many turns, over the same protocol."""

import pytest
from support import failed
from toy import NIM, STACK, TOTAL, UNIQUE, total_that

from grader.exercise.submission import Submission
from grader.judge.grader import Grader
from grader.sandbox.sandbox import Confinement


def test_a_class_is_judged_on_its_operations(grade_toy):
    assert grade_toy("stack", STACK).score == 1
    [check] = failed(grade_toy("stack", STACK.replace("items.pop()", "items.pop(0)")))
    assert check.counterexample.count("x.push") == 2
    assert check.counterexample.count("x.pop") == 1


def test_a_class_must_raise_where_the_reference_does(grade_toy):
    lenient = STACK.replace("items.pop()", "items.pop() if self.items else None")
    [check] = failed(grade_toy("stack", lenient))
    assert check.counterexample == "x = Stack(); x.pop()"


def test_a_game_is_played_turn_by_turn_against_the_grader(grade_toy):
    assert grade_toy("nim", NIM).score == 1
    assert grade_toy("nim", NIM.replace("pile % 4", "1")).score == 0


def test_claiming_a_win_without_playing_earns_nothing(grade_toy):
    forged = "import os\ndef play(pile, move):\n    os.write(3, b'0 {\"trace\":[%d]}\\n' % pile)"
    assert grade_toy("nim", forged).score == 0


@pytest.mark.parametrize(
    ("source", "score"),
    [(TOTAL + UNIQUE, 10), (total_that("while True: pass"), 6), (total_that("os._exit(0)"), 6)],
    ids=["right", "endless", "exits"],
)
def test_grading_without_fork(toy_course, source, score):
    with Grader(toy_course, Confinement(confined=False, fork=False)) as grader:
        assert grader.grade("lists", Submission(source.encode())).score == score
