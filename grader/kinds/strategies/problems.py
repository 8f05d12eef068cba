"""Search problems on graphs and grids, and heuristics for them."""

import math
from collections.abc import Callable
from random import Random
from typing import Any

from grader.kinds.graph import edges_of
from grader.kinds.search import Problem, is_grid

from .basic import Span
from .graphs import layered_graph, random_graph, wide_graph


def posed(edges: dict[Any, Any], start: Any, *goals: Any) -> Problem:
    return {"edges": edges, "start": start, "goals": list(goals)}


def _with_goals(random: Random, edges: dict[Any, Any], start: Any) -> Problem:
    """Goals are mostly far from the start, and now and then on it or out of reach."""
    hops = _distances([(v, u, 1) for u, v, _ in edges_of(edges)], [start])
    near_first = sorted(hops, key=hops.__getitem__)
    apart = [state for state in edges if state not in hops]
    chance = random.random()
    if apart and chance < 0.25:
        return posed(edges, start, random.choice(apart))
    pool = list(edges) if chance > 0.9 else near_first[len(near_first) * 3 // 5 :]
    return posed(edges, start, *random.sample(pool, min(len(pool), random.choice([1, 1, 2, 3]))))


def graph_problem(random: Random, size: int, weight: Span = (0, 10**9)) -> Problem:
    return _with_goals(random, *random_graph(random, "costs", size, weight=weight))


def grid_problem(random: Random, rows: int, columns: int, dearest: int = 1) -> Problem:
    """Each cell has a cost to enter. Successors are listed right, down, left, up."""
    walls = random.choice([0, 0.15, 0.3])
    cells = [(row, column) for row in range(rows) for column in range(columns)]
    start = random.choice(cells)
    price = {c: random.randint(1, dearest) for c in cells if c == start or random.random() > walls}
    edges = {
        (r, c): {
            v: price[v] for v in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)] if v in price
        }
        for r, c in price
    }
    return _with_goals(random, edges, start)


def _distances(edges: list[Any], targets: list[Any]) -> dict[Any, int]:
    """To the nearest target, from each state that has a path to one."""
    found, changed = dict.fromkeys(targets, 0), True
    while changed:
        changed = False
        for u, v, weight in edges:
            if v in found and found[v] + weight < found.get(u, math.inf):
                found[u], changed = found[v] + weight, True
    return found


def admissible(random: Random, problem: Problem) -> dict[Any, Any]:
    """On a grid, a distance as the crow flies or by blocks. On a graph, often inconsistent."""
    states, goals = problem["edges"], problem["goals"]
    if is_grid(problem):
        if random.random() < 0.5:
            return {s: min(abs(s[0] - g[0]) + abs(s[1] - g[1]) for g in goals) for s in states}
        return {s: math.floor(100 * min(math.dist(s, g) for g in goals)) / 100 for s in states}
    true = _distances(edges_of(states), goals)
    ceiling = max(true.values()) + 2
    guess: Callable[[int], int] = random.choice(
        [
            lambda cost: cost // 2,
            lambda cost: random.randint(0, cost),
            lambda cost: random.choice([0, cost]),
            lambda cost: random.choice([0, cost // 2, cost]),
        ]
    )
    return {state: guess(true.get(state, ceiling)) for state in states}


def small_problem(random: Random, *, dearest: int = 9) -> Problem:
    """A graph of up to 9 states or, one time in five, a grid of up to 16."""
    if random.random() < 0.2:
        return grid_problem(random, random.randint(1, 4), random.randint(2, 4), dearest)
    return graph_problem(random, random.choice([1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 8, 9]))


def corridor(random: Random, states: int, weight: Span = (1, 9)) -> Problem:
    """One path, with the goal at its far end."""
    edges, start = layered_graph(random, "costs", states - 1, 1, weight=weight)
    return posed(edges, start, next(state for state in edges if not edges[state]))


def wide_problem(size: int, random: Random) -> tuple[Problem]:
    """For growth pairs. The goal is out of reach, so that every state is expanded."""
    edges, start = wide_graph(random, "costs", size)
    goal = "the goal" if isinstance(start, str) else 10**6
    return (posed({**edges, goal: {}}, start, goal),)


def _starts_at_goal(problem: Problem) -> bool:
    """an initial state that is a goal"""
    return problem.get("start") in problem.get("goals", ())


def _unreachable(expected: Any) -> bool:
    """no goal within reach"""
    return expected is None


def _several_goals(problem: Problem) -> bool:
    """several goals"""
    return len(problem.get("goals", ())) > 1


def _on_a_grid(problem: Problem) -> bool:
    """states that are (row, column) pairs"""
    return is_grid(problem)


def _false_state(problem: Problem) -> bool:
    """a state called 0 or the empty string"""
    return not all(problem.get("edges", ()))


def _self_loop(problem: Problem) -> bool:
    """an action that leads back to its own state"""
    return any(state in out for state, out in problem.get("edges", {}).items())


def free_action(problem: Problem) -> bool:
    """an action of cost 0"""
    return any(0 in out.values() for out in problem["edges"].values())


FEATURES = (_starts_at_goal, _unreachable, _several_goals, _on_a_grid, _false_state, _self_loop)
