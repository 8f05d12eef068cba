import heapq
import math
from collections.abc import Callable
from typing import Any

Cell = tuple[int, int]
Route = tuple[list[Any], int] | None


def manhattan(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def euclidean(a: Cell, b: Cell) -> float:
    return math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2)


def greedy(problem: Any, h: Callable[[Any], float]) -> Route:
    start = problem.initial_state()
    frontier = [(h(start), 0, [start])]
    reached = {start}
    while frontier:
        _h, g, path = heapq.heappop(frontier)
        state = path[-1]
        if problem.is_goal(state):
            return path, g
        for action in problem.actions(state):
            child = problem.result(state, action)
            if child not in reached:
                reached.add(child)
                cost = g + problem.cost(state, action)
                heapq.heappush(frontier, (h(child), cost, [*path, child]))
    return None


def astar(problem: Any, h: Callable[[Any], float]) -> Route:
    start = problem.initial_state()
    frontier = [(h(start), 0, [start])]
    best = {start: 0}
    while frontier:
        _f, g, path = heapq.heappop(frontier)
        state = path[-1]
        if g > best[state]:
            continue  # A cheaper path has overtaken this entry.
        if problem.is_goal(state):
            return path, best[state]
        for action in problem.actions(state):
            child = problem.result(state, action)
            cost = best[state] + problem.cost(state, action)
            if cost < best.get(child, math.inf):  # This also reopens an expanded state.
                best[child] = cost
                heapq.heappush(frontier, (cost + h(child), cost, [*path, child]))
    return None
