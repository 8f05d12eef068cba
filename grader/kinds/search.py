"""A search problem that records its expansions, and the routes that answer one.

As data it is {"edges": {state: {successor: cost}}, "start": state, "goals": [state]}, where states
are ints, strings or the (row, column) cells of a grid. An endless tree is {"branching": b,
"goal": number, "room": the states that may be held at once}.
"""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from grader.runtime.inputs import problem as live

from .flaw import Flaw, hashable
from .graph import edges_of, graph
from .kind import Args, Kind
from .pictures import lazily
from .plain import halves_then_singles, smaller_ints
from .text import count, show

Problem = dict[str, Any]
Estimates = dict[Any, Any]
Route = tuple[list[object], int] | None
"""A path of states, and its cost."""
OUT_OF_ROOM = "out of room"
"""In an endless tree's trace, where too many states were held."""
_WORTH_REPLAYING = 1000
_GRAPHS = graph("costs", "node", "nodes", "estimates")


def is_grid(problem: Problem) -> bool:
    return isinstance(problem.get("start"), tuple)


def states_along(problem: Problem, actions: Sequence[Any]) -> list[Any]:
    """The states that `actions` pass through, up to the first action that cannot be taken."""
    space = live.search_problem(problem)
    states = [space.initial_state()]
    for action in actions:
        if action not in space.actions(states[-1]):
            break
        states.append(space.result(states[-1], int(action) if "goal" in problem else action))
    return [int(state) for state in states] if "goal" in problem else states


def _disagreement(answer: Any, expected: Any) -> Flaw | None:
    if answer is None and expected is not None:
        return Flaw("You returned None, but a goal can be reached.")
    if answer is not None and expected is None:
        return Flaw(f"You returned {show(answer)}, but no goal can be reached, so None is right.")
    return None


def flaw_in_plan(problem: Problem, answer: list[Any] | None, expected: Any) -> Flaw | None:
    """For a list of actions that must reach a goal, and be no longer than `expected`."""
    if answer is None or expected is None:
        return _disagreement(answer, expected)
    too_long = Flaw(f"Your plan has {count(len(answer), 'action')}, but {len(expected)} will do.")
    if len(answer) > len(expected) + _WORTH_REPLAYING:
        return too_long
    states = states_along(problem, answer)
    end = states[-1]
    if len(states) <= len(answer):
        action = show(answer[len(states) - 1])
        text = f"Item {len(states)} of your plan, {action}, is not an action in the state"
        return Flaw(f"{text} {show(end)}.", {"node": end})
    if not live.search_problem(problem).is_goal(end):
        return Flaw(f"Your plan ends at {show(end)}, which is not a goal.", {"node": end})
    return too_long if len(answer) > len(expected) else None


def flaw_in_route(problem: Problem, answer: Route, expected: Route, *, best: bool) -> Flaw | None:
    """For a path to a goal with its cost, which if `best` must be as low as `expected`'s."""
    if answer is None or expected is None:
        return _disagreement(answer, expected)
    path, edges = hashable(answer[0]), problem["edges"]
    if not path or path[0] != problem["start"]:
        return Flaw(f"Your path must begin with the initial state, {show(problem['start'])}.")
    for u, v in itertools.pairwise(path):
        if v not in edges[u]:
            text = f"Your path goes from {show(u)} to {show(v)}, but no action does."
            return Flaw(text, {"node": u})
    if path[-1] not in problem["goals"]:
        text = f"Your path ends at {show(path[-1])}, which is not a goal."
        return Flaw(text, {"node": path[-1]})
    cost = sum(edges[u][v] for u, v in itertools.pairwise(path))
    if cost != answer[1]:
        return Flaw(f"You returned a cost of {show(answer[1])}, but your path costs {cost}.")
    if best and cost > expected[1]:
        return Flaw(f"Your path costs {cost}, but {show(expected[0])} costs {expected[1]}.")
    return None


def route_summary(problem: Problem, answer: Route) -> Any:
    """For `alike=`: what two routes share if they differ only by ties."""
    flaw = flaw_in_route(problem, answer, answer, best=False)
    return answer and (answer[1], flaw and flaw.message.split()[:3])


def _smaller_grids(problem: Problem, h: Estimates) -> Iterator[tuple[Problem, Estimates]]:
    edges, goals = problem["edges"], problem["goals"]
    spare = [cell for cell in edges if cell != problem["start"]]
    for run in halves_then_singles(spare):
        kept = set(edges) - set(spare[run.start : run.stop])
        top, left = map(min, zip(*kept, strict=True))
        to = {cell: (cell[0] - top, cell[1] - left) for cell in edges if cell in kept}
        if kept.intersection(goals):
            yield (
                {
                    "edges": {
                        to[u]: {to[v]: w for v, w in edges[u].items() if v in to} for u in to
                    },
                    "start": to[problem["start"]],
                    "goals": [to[goal] for goal in goals if goal in to],
                },
                {to[cell]: h[cell] for cell in to},
            )


def _as_arguments(problem: Problem, h: Estimates) -> Args:
    return problem["edges"], problem["start"], problem["goals"], h


def _as_problem(args: Args) -> tuple[Problem, Estimates]:
    return dict(zip(("edges", "start", "goals"), args, strict=False)), args[3]


def _smaller_graphs(problem: Problem, h: Estimates) -> Iterator[tuple[Problem, Estimates]]:
    """No move makes an admissible `h` overestimate."""
    assert _GRAPHS.smaller
    old, informed = edges_of(problem["edges"]), any(h.values())
    for less, estimates in map(_as_problem, _GRAPHS.smaller(*_as_arguments(problem, h))):
        new = edges_of(less["edges"])
        if not informed or set(new) <= set(old):
            yield less, estimates
        elif len(estimates) == len(h):
            # No path gets cheaper by more than all the edges together do.
            saved = sum(max(0, a[2] - b[2]) for a, b in zip(old, new, strict=True))
            yield less, {state: max(0, value - saved) for state, value in estimates.items()}
    for by in (1000, 10, 2):
        edges = {u: {v: -(-w // by) for v, w in out.items()} for u, out in problem["edges"].items()}
        yield {**problem, "edges": edges}, {state: value // by for state, value in h.items()}


def _smaller_informed(problem: Problem, h: Estimates) -> Iterator[tuple[Problem, Estimates]]:
    yield from (_smaller_grids if is_grid(problem) else _smaller_graphs)(problem, h)
    edges = problem["edges"]
    yield from (({**problem, "start": state}, h) for state in edges[problem["start"]])
    if not any(h.values()):
        for state, out in edges.items():
            if any(goal in out for goal in problem["goals"]):
                yield {**problem, "goals": [state]}, h


def _smaller(problem: Problem, *limit: int) -> Iterator[Args]:
    if "edges" in problem:
        for less, _ in _smaller_informed(problem, dict.fromkeys(problem["edges"], 0)):
            yield less, *limit
            yield from ((less, depth - 1) for depth in limit if depth)
    yield from ((problem, less) for depth in limit for less in smaller_ints(depth))


def _relabelled(problem: Problem, *rest: Any, informed: bool) -> Args:
    if "edges" not in problem or is_grid(problem):
        return problem, *rest
    assert _GRAPHS.relabel
    renamed, h = _as_problem(_GRAPHS.relabel(*_as_arguments(problem, rest[0] if informed else {})))
    return (renamed, h) if informed else (renamed, *rest)


def search_problem(*, informed: bool = False) -> Kind:
    """For `f(problem)`, `f(problem, limit)` or, if `informed`, `f(problem, h)` with an admissible
    `h` given as a dict. The trace holds each state whose actions were asked for."""
    return Kind(
        smaller=_smaller_informed if informed else _smaller,
        build={0: live.search_problem, **({1: live.estimates} if informed else {})},
        relabel=lambda *args: _relabelled(*args, informed=informed),
        draw=lazily("search"),
    )
