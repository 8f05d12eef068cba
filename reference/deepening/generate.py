from random import Random
from typing import Any

from hypothesis import strategies as st

from grader import Cases
from grader.kinds import strategies
from grader.kinds.search import Problem
from grader.kinds.strategies import problems

BOTH = "depth_limited iterative_deepening"
EXAMPLE = {"A": {"B": 1, "C": 1}, "B": {"A": 1, "C": 1}, "C": {"G": 1}, "G": {}, "Z": {}}


def endless(branching: int, depth: int, from_the_end: int) -> Problem:
    goal = sum(branching**level for level in range(1, depth + 1)) - from_the_end
    return {"branching": branching, "goal": goal, "room": 10 * branching * depth}


def small(random: Random) -> Problem:
    """Few states, since the paths among them are many."""
    if random.random() < 0.12:
        return problems.grid_problem(random, random.randint(1, 2), 3)
    return problems.graph_problem(random, random.choice([1, 2, 3, 4, 5, 5, 6, 6, 7]), (1, 1))


cases = Cases()
cases.add("depth_limited", problems.posed(EXAMPLE, "A", "G"), 1, public=True)
cases.add("depth_limited", problems.posed(EXAMPLE, "A", "G"), 3, public=True)
cases.add("depth_limited", problems.posed(EXAMPLE, "A", "Z"), 4, public=True)
cases.draw("depth_limited", strategies.built(small), st.integers(0, 5), count=700)
cases.add("depth_limited", endless(2, 3, 2), 2)
cases.add("depth_limited", endless(3, 2, 1), 4)
for limit in (299, 300):
    cases.add("depth_limited", problems.corridor(Random(0), 301, (1, 1)), limit, large=True)

cases.add("iterative_deepening", problems.posed(EXAMPLE, "A", "G"), public=True)
cases.draw("iterative_deepening", strategies.built(small), count=400)
cases.add("iterative_deepening", endless(2, 3, 2), public=True)
cases.add("iterative_deepening", endless(2, 9, 30), large=True, public=True)
cases.add("iterative_deepening", endless(5, 5, 9), large=True)
cases.add("iterative_deepening", problems.corridor(Random(0), 41, (1, 1)), large=True)
for feature in problems.FEATURES:
    cases.feature(BOTH)(feature)


@cases.feature("depth_limited")
def goal_at_limit(limit: int, expected: Any) -> bool:
    """a goal exactly at the limit"""
    return isinstance(expected, list) and len(expected) == limit


@cases.feature("depth_limited")
def two_paths(expected_trace: list[Any]) -> bool:
    """a state that is expanded along two paths"""
    return len(set(expected_trace)) < len(expected_trace)
