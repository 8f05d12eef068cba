"""A yes or no shows a bug only near the boundary, so most estimates are exact or off by 1."""

import math
from collections.abc import Callable
from random import Random
from typing import Any

from grader import Cases
from grader.kinds import strategies
from grader.kinds.graph import assemble, edges_of
from grader.kinds.strategies import graph_features

from .solution import is_admissible, true_costs

Table = dict[Any, Any]
Call = tuple[Table, set[Any], Table]
Estimator = Callable[[Random, Table, set[Any]], Table]
MOST = 10**18
ALL = "overestimated is_admissible is_consistent"


def exact(random: Random, graph: Table, goals: set[Any]) -> Table:
    """Consistent. Nodes that reach no goal share one estimate, which is no lower than any other."""
    true = true_costs(graph, goals)
    highest = max(cost for cost in true.values() if cost < math.inf)
    cap = min(MOST, random.choice([highest, highest + 1, highest + 7, MOST]))
    return {node: min(true[node], cap) for node in random.sample(list(graph), len(graph))}


def relaxed(random: Random, graph: Table, goals: set[Any]) -> Table:
    """Consistent, since it is exact where edges are cheaper."""
    cheaper = [(u, v, random.choice([0, cost // 2, cost, cost])) for u, v, cost in edges_of(graph)]
    return exact(random, assemble("costs", list(graph), cheaper), goals)


def one_lower(random: Random, graph: Table, goals: set[Any]) -> Table:
    """Admissible, but often not consistent."""
    h = exact(random, graph, goals)
    node = random.choice([v for _, v, _ in edges_of(graph) if h[v]] or list(h))
    return {**h, node: max(0, random.choice([h[node] - 1, h[node] - 1, h[node] // 2]))}


def one_higher(random: Random, graph: Table, goals: set[Any]) -> Table:
    h = exact(random, graph, goals)
    node = random.choice([node for node in h if node not in goals] or list(h))
    return {**h, node: min(MOST, h[node] + 1)}


def goal_raised(random: Random, graph: Table, goals: set[Any]) -> Table:
    h = exact(random, graph, goals)
    raised = h if random.random() < 0.3 else [random.choice(sorted(goals))]
    return {**h, **{node: min(MOST, h[node] + 1) for node in raised}}


def scattered(random: Random, graph: Table, goals: set[Any]) -> Table:
    h = exact(random, graph, goals)
    return {node: min(MOST, max(0, h[node] + random.choice([-2, 0, 0, 1, 1]))) for node in h}


def problems(estimators: list[Estimator], nodes: tuple[int, int], most_goals: int = 3) -> Any:
    def make(random: Random) -> Call:
        graph, goal = strategies.random_graph(
            random, "costs", random.randint(*nodes), weight=(0, MOST)
        )
        # Turned round, the edges lead from most nodes to the goal.
        graph = assemble("costs", list(graph), [(v, u, cost) for u, v, cost in edges_of(graph)])
        others = min(len(graph) // 2, random.choice([0, 0, *range(most_goals)]))
        goals = {goal, *random.sample(list(graph), others)}
        return graph, goals, random.choice(estimators)(random, graph, goals)

    return strategies.built(make)


def many_paths(*, halving: bool, flipped: bool) -> Call:
    """40 nodes and 10**7 paths. Every step costs more than all that follow it (or all before it),
    so a depth-first search keeps finding cheaper ways, and the dear last edge lets no bound cut it
    short. Such a search may go in either direction, and take neighbours in either order."""
    graph: Table = {u: {u + 1: 2 ** (38 - u if halving else u), u + 2: 0} for u in range(37)}
    graph |= {37: {38: 0}, 38: {39: 10**17}, 39: {}}
    if flipped:
        graph = {u: dict(reversed(out.items())) for u, out in reversed(graph.items())}
    return graph, {39}, true_costs(graph, {39})


def longest(cost: int, excess: int) -> Call:
    """A path through all 40 nodes, on which only the far end may be overestimated."""
    graph, start = strategies.layered_graph(Random(excess), "costs", 39, 1, weight=(cost, cost))
    goals = {node for node in graph if not graph[node]}
    h = {node: min(MOST, true) for node, true in true_costs(graph, goals).items()}
    return graph, goals, {**h, start: min(MOST, h[start] + excess)}


cases = Cases()
example = {"s": {"a": 1, "g": 9}, "a": {"g": 3}, "g": {"x": 1}, "x": {}}
for s, a in [(5, 3), (4, 1), (4, 3)]:
    cases.add(ALL, example, {"g"}, {"s": s, "a": a, "g": 0, "x": 99}, public=True)
for estimate in (0, 1):
    cases.add(ALL, {0: {}}, {0}, {0: estimate})
    cases.add(ALL, {"": {"": 0}, "a": {}}, {"", "a"}, {"": estimate, "a": 0})
    cases.add(ALL, {1: {2: MOST - 1}, 2: {}}, {2}, {1: MOST - estimate, 2: 0})
    cases.add(ALL, {1: {2: MOST - 1}, 2: {}, 3: {1: 2}}, {2}, {1: 0, 2: 0, 3: MOST - estimate})
    cases.add(ALL, {1: {2: 3}, 2: {}, 3: {}}, {3}, {1: 4, 2: estimate, 3: 0})
    cases.add(ALL, *longest(MOST // 40 + 1, estimate), large=True)
cases.add(ALL, *longest(MOST, 0), large=True)

NEAR_THE_BOUNDARY: dict[str, tuple[int, list[Estimator]]] = {
    "overestimated": (130, [exact, one_higher, goal_raised, *[scattered] * 5]),
    "is_admissible": (220, [exact, exact, exact, one_lower, goal_raised, *[one_higher] * 4]),
    "is_consistent": (
        130,
        [exact, relaxed, relaxed, one_lower, one_lower, one_higher, goal_raised],
    ),
}
for name, (count, estimators) in NEAR_THE_BOUNDARY.items():
    cases.draw(name, calls=problems(estimators, (2, 7)), count=count)
    cases.draw(name, calls=problems(estimators, (9, 14), 7), count=10, large=True)
    cases.draw(name, calls=problems(estimators, (40, 40), 2), count=2, large=True)
for halving in (True, False):
    for flipped in (True, False):
        cases.add(ALL, *many_paths(halving=halving, flipped=flipped), large=True)

for feature in (*graph_features.OF_LABELS, *graph_features.OF_WEIGHTS):
    cases.feature(ALL)(feature)
for feature in (graph_features.self_loop, graph_features.cycle):
    cases.feature(ALL)(feature)


@cases.feature(ALL)
def several_goals(goals: set[Any]) -> bool:
    """more than one goal"""
    return len(goals) > 1


@cases.feature(ALL)
def goal_not_zero(goals: set[Any], h: Table) -> bool:
    """a goal whose estimate is not 0"""
    return any(h[goal] for goal in goals)


@cases.feature(ALL)
def dead_end(graph: Table, goals: set[Any]) -> bool:
    """a node from which no goal can be reached"""
    return math.inf in true_costs(graph, goals).values()


@cases.feature(ALL)
def beyond_floats(h: Table) -> bool:
    """an estimate above 2**53, where floats are no longer exact"""
    return bool(max(h.values()) > 2**53)


@cases.feature("is_consistent")
def only_admissible(graph: Table, goals: set[Any], h: Table, expected: bool) -> bool:
    """a heuristic that is admissible but not consistent"""
    return not expected and is_admissible(graph, goals, h)
