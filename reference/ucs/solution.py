import heapq
from typing import Any


def ucs(problem: Any) -> tuple[list[Any], int] | None:
    start = problem.initial_state()
    frontier = [(0, start)]
    best = {start: 0}
    parent: dict[Any, Any] = {start: None}
    while frontier:
        g, state = heapq.heappop(frontier)
        if g > best[state]:
            continue  # A cheaper path has overtaken this entry.
        if problem.is_goal(state):
            return path_to(state, parent), g
        for action in problem.actions(state):
            child = problem.result(state, action)
            cost = g + problem.cost(state, action)
            if child not in best or cost < best[child]:
                best[child] = cost
                parent[child] = state
                heapq.heappush(frontier, (cost, child))
    return None


def path_to(state: Any, parent: dict[Any, Any]) -> list[Any]:
    path = []
    while state is not None:
        path.append(state)
        state = parent[state]
    return path[::-1]
