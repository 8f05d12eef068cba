"""The built-in questions: known values, ties, partial credit and named slips."""

import itertools
import json
import runpy

import pytest

from grader.exercise.course import Course, builtin_root
from grader.judge.by_hand import mark_answers
from grader.questions import weighted_graph
from grader.questions.searches import Search

COURSE = Course(builtin_root())
QUESTIONS = [name for name in COURSE.names if name not in COURSE.programming]
TREE = weighted_graph(
    "ABCDEFG", [(*ends, 1) for ends in ("AB", "AC", "BD", "BE", "CF", "CG")], directed=True
)


def posed(name, count=10):
    question = COURSE[name].question
    for number in range(count):
        instance = question.instance(b"test %d" % number)
        yield json.loads(instance), question.problem(instance)


def marked(problem, **answers):
    return {check.name: check for check in mark_answers("q", problem, answers).checks}


@pytest.mark.parametrize(("strategy", "order"), [("bfs", "ABCDEFG"), ("dfs", "ABDECFG")])
def test_the_textbook_tree(strategy, order):
    [run] = Search(strategy, TREE, "A", "G", {}).runs
    assert (run.order, run.path) == (list(order), list("ACG"))


def test_fibonacci_of_five_makes_fifteen_calls_without_a_memo():
    calls = runpy.run_path(str(COURSE["fibonacci_by_hand"].hidden / "question.py"))["calls"]
    assert (calls(5).total(), calls(5, set()).total()) == (15, 9)


def test_a_trace_earns_credit_up_to_its_first_slip_and_the_slip_is_named():
    problem = Search("bfs", TREE, "A", "G", {}).problem()
    check = marked(problem, order=list("ABDECFG"))["order"]
    assert check.points == round(4 * 2 / 7, 2)
    assert check.message == "At step 3 you expanded D, but another node had been waiting longer."
    assert "as depth-first search does" in check.diagnosis
    early = marked(problem, order=list("ABCG"))["order"]
    assert early.diagnosis == "tests for the goal when it is generated"


@pytest.mark.parametrize("strategy", ["ucs", "greedy", "astar"])
def test_every_way_of_breaking_a_search_s_ties_is_right(strategy):
    ties = 0
    for instance, problem in posed(f"{strategy}_by_hand"):
        runs = Search(strategy, **instance).runs
        ties += len(runs) - 1
        for run in runs:
            lists = {"open": [sorted(each) for each in run.waiting], "closed": run.closed}
            checks = marked(problem, order=run.order, path=run.path, **lists)
            assert all(check.passed for check in checks.values())
    assert ties or strategy == "astar"


def test_exactly_the_topological_orders_are_right():
    for instance, problem in posed("toposort_by_hand", 3):
        key, graph = problem.parts[0].key, instance["graph"]
        for i, j in itertools.combinations(range(len(key)), 2):
            order = [*key[:i], key[j], *key[i:j], *key[j + 1 :]]
            is_valid = all(order.index(u) < order.index(v) for u in graph for v in graph[u])
            assert marked(problem, order=order)["order"].passed == is_valid


@pytest.mark.parametrize("name", QUESTIONS)
def test_blanks_earn_nothing_and_another_student_s_key_is_not_right(name):
    problems = [problem for _, problem in posed(name, 6)]
    assert mark_answers(name, problems[0], {}).score == 0
    for theirs, own in itertools.pairwise(problems):
        copied = {}
        for part, other in zip(own.parts, theirs.parts, strict=True):
            try:
                copied[part.name] = part.form.read(other.form.write(other.key).strip())
            except ValueError:
                continue
        assert mark_answers(name, own, copied).score < 10


@pytest.mark.parametrize("name", QUESTIONS)
def test_numbers_are_drawn_as_numbers(name):
    for _, problem in posed(name):
        assert "True" not in problem.svg and "None" not in problem.svg
