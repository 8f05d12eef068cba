from random import Random
from typing import Any

from hypothesis import strategies as st

from grader import Cases
from grader.kinds import strategies
from grader.kinds.graph import edges_of
from grader.kinds.search import Estimates, Problem
from grader.kinds.strategies import problems

SEARCHES = "greedy astar"
EXAMPLE = {"S": {"A": 1, "B": 3}, "A": {"B": 1}, "B": {"G": 3}, "G": {}}
# From Russell and Norvig: road lengths, and straight-line distances to Bucharest.
ROADS = """Arad Zerind 75, Arad Sibiu 140, Arad Timisoara 118, Zerind Oradea 71, Oradea Sibiu 151,
    Timisoara Lugoj 111, Lugoj Mehadia 70, Mehadia Drobeta 75, Drobeta Craiova 120,
    Craiova Rimnicu 146, Craiova Pitesti 138, Sibiu Rimnicu 80, Sibiu Fagaras 99,
    Rimnicu Pitesti 97, Fagaras Bucharest 211, Pitesti Bucharest 101, Bucharest Giurgiu 90,
    Bucharest Urziceni 85, Urziceni Hirsova 98, Hirsova Eforie 86, Urziceni Vaslui 142,
    Vaslui Iasi 92, Iasi Neamt 87"""
CROW = """Arad 366, Bucharest 0, Craiova 160, Drobeta 242, Eforie 161, Fagaras 176, Giurgiu 77,
    Hirsova 151, Iasi 226, Lugoj 244, Mehadia 241, Neamt 234, Oradea 380, Pitesti 100, Rimnicu 193,
    Sibiu 253, Timisoara 329, Urziceni 80, Vaslui 199, Zerind 374"""


def romania() -> tuple[Problem, Estimates]:
    h = {town: int(distance) for town, distance in map(str.split, CROW.split(","))}
    edges: dict[str, dict[str, int]] = {town: {} for town in h}
    for a, b, length in map(str.split, ROADS.split(",")):
        edges[a][b] = edges[b][a] = int(length)
    return problems.posed(edges, "Arad", "Bucharest"), h


def guided(random: Random, problem: Problem) -> tuple[Problem, Estimates]:
    return problem, problems.admissible(random, problem)


def detours(random: Random) -> tuple[Problem, Estimates]:
    """A line of cheap steps with dear leaps along it, which an uneven h makes A* take first."""
    names = strategies.labels(random, random.randint(4, 8))
    edges: dict[Any, Any] = {name: {} for name in names}
    for i, name in enumerate(names[:-1]):
        if i + 3 < len(names) and random.random() < 0.7:
            edges[name][names[i + 2]] = random.randint(3, 7)
        edges[name][names[i + 1]] = random.randint(1, 2) if i + 2 < len(names) else 9
    return guided(random, problems.posed(edges, names[0], names[-1]))


cases = Cases()
for most in (9, 10**6):
    cells = st.tuples(st.integers(-most, most), st.integers(-most, most))
    cases.draw("manhattan euclidean", cells, cells, count=15)
cases.add("manhattan euclidean", (-(10**6), 10**6), (10**6, -(10**6)))
cases.add("manhattan euclidean", (0, 0), (3, -4), public=True)

ESTIMATES = {"S": 0, "A": 4, "B": 0, "G": 0}
cases.add(SEARCHES, problems.posed(EXAMPLE, "S", "G"), ESTIMATES, public=True)
cases.add(SEARCHES, *romania(), public=True)
small = strategies.built(lambda random: guided(random, problems.small_problem(random, dearest=3)))
cases.draw("greedy", calls=small, count=350)
cases.draw("astar", calls=small, count=650)
cases.draw(SEARCHES, calls=strategies.built(detours), count=100)
grids = strategies.built(lambda random: guided(random, problems.grid_problem(random, 8, 8, 2)))
cases.draw(SEARCHES, calls=grids, count=4, large=True)
cases.add(SEARCHES, *guided(Random(0), problems.corridor(Random(0), 300, (1, 10**9))), large=True)
for feature in (*problems.FEATURES, problems.free_action):
    cases.feature(SEARCHES)(feature)


@cases.feature("astar")
def inconsistent(problem: Problem, h: Estimates) -> bool:
    """a heuristic that is not consistent"""
    return any(h[u] > cost + h[v] + 0.01 for u, v, cost in edges_of(problem["edges"]))


@cases.feature("astar")
def reopens(expected_trace: list[Any]) -> bool:
    """a state that must be reopened"""
    return len(set(expected_trace)) < len(expected_trace)
