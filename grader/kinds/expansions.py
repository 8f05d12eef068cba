"""Whether each expansion of a graph search was legal. It follows choices, and makes none."""

import bisect
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

from .flaw import Flaw, hashable
from .text import show

Strategy = Literal["bfs", "dfs", "ucs", "greedy", "astar"]
GoalTest = Literal["generation", "expansion"]
_MEASURES = {"dfs": "place", "ucs": "g", "greedy": "h", "astar": "g + h"}
_ROUNDING = 1e-9


class Frontier:
    """The states that are waiting, after the expansions that it has been told of."""

    def __init__(
        self,
        problem: Mapping[str, Any],
        strategy: Strategy,
        h: Mapping[Any, float] | None = None,
        goal_test: GoalTest = "expansion",
    ) -> None:
        self._edges, self._goals = problem["edges"], set(problem["goals"])
        self._strategy, self._h, self._goal_test = strategy, h or {}, goal_test
        self._cost: dict[Any, float] = {}
        self._sorted_ranks: list[float] = []
        self._reached_goals: list[Any] = []
        self.ranks: dict[Any, float] = {}
        """Each waiting state's priority. For BFS and DFS, it follows the order of arrival."""
        self.expanded: list[Any] = []
        self.parents: dict[Any, Any] = {}
        self._arrivals = 0
        self._reach(problem["start"], 0)

    def expand(self, state: Any) -> None:
        self._leave(state)
        self.expanded.append(state)
        steps = self._edges[state].items()
        for successor, step in reversed(steps) if self._strategy == "dfs" else steps:
            cost = self.cost_through(state, step)
            if successor not in self._cost or self.replaces(successor, cost):
                self.parents[successor] = state
                self._reach(successor, cost)

    def cost_through(self, state: Any, step: float) -> float:
        return self._cost[state] + step

    def replaces(self, state: Any, cost: float) -> bool:
        """Whether a new path, at this cost, takes the place of the known one."""
        if self._strategy == "dfs":
            return state in self.ranks
        return self._strategy in ("ucs", "astar") and cost < self._cost[state]

    def goal_at_hand(self) -> list[Any]:
        """The goals with which the search may end now."""
        early = self._goal_test == "generation"
        return [goal for goal in self._reached_goals if early or self._is_first(goal)]

    def choices(self) -> list[Any]:
        """The states that may be expanded next."""
        return [state for state in self.ranks if not self.objection(state)]

    def objection(self, state: Any) -> str | None:
        """Why `state` may not be expanded now, to follow "You expanded X, but"."""
        if self._goal_test == "generation" and self._reached_goals:
            return (
                f"the goal {show(self._reached_goals[0])} had been generated, which ends the search"
            )
        if state not in self._cost:
            return "no expansion had reached it yet"
        if state not in self.ranks:
            cheaper = ", and no cheaper path to it has been found since"
            return f"it had been expanded before{cheaper * (self._strategy == 'astar')}"
        if not self._is_first(state):
            first = next(filter(self._is_first, self.ranks))
            if self._strategy == "bfs":
                return f"{show(first)} had been waiting longer"
            return f"it has {self._measure(state)}, and {show(first)} has {self._measure(first)}"
        return "it is a goal, which ends the search" if state in self._goals else None

    def unfinished(self) -> str | None:
        """Why the search may not stop now."""
        if not self.ranks or self.goal_at_hand():
            return None
        first = next(filter(self._is_first, self.ranks))
        waiting = f"{show(first)} was still to be expanded"
        if not self._reached_goals:
            return waiting
        goal = self._reached_goals[0]
        if self._strategy == "bfs":
            return f"{waiting} before the goal {show(goal)} had its turn"
        return (
            f"{waiting}: it has {self._measure(first)}, and the goal {show(goal)} has "
            f"{self._measure(goal)}"
        )

    def shown(self) -> dict[str, Any]:
        """A row of the report's trace table."""
        waiting = sorted(self.ranks, key=self.ranks.__getitem__)
        if self._strategy == "bfs":
            return {"Queue": waiting, "Expanded": list(self.expanded)}
        ranks = {state: round(self.ranks[state], 3) for state in waiting}
        return {f"Frontier, by {_MEASURES[self._strategy]}": ranks, "Expanded": list(self.expanded)}

    def _reach(self, state: Any, cost: float) -> None:
        if state in self.ranks:
            self._leave(state)
        elif state in self._goals:
            self._reached_goals.append(state)
        self._cost[state] = cost
        self._arrivals += 1
        if self._strategy in ("bfs", "dfs"):
            self.ranks[state] = self._arrivals if self._strategy == "bfs" else -self._arrivals
        else:
            self.ranks[state] = cost * (self._strategy != "greedy") + self._h.get(state, 0)
        bisect.insort(self._sorted_ranks, self.ranks[state])

    def _leave(self, state: Any) -> None:
        del self._sorted_ranks[bisect.bisect_left(self._sorted_ranks, self.ranks.pop(state))]

    def _is_first(self, state: Any) -> bool:
        return self.ranks[state] - self._sorted_ranks[0] <= _ROUNDING

    def _measure(self, state: Any) -> str:
        return f"{_MEASURES[self._strategy]} = {round(self.ranks[state], 6)}"


def illegal_expansion(frontier: Frontier, trace: Sequence[Any]) -> Flaw | None:
    """The first step of `trace` that breaks the strategy's rule, if it does not just stop early."""
    for step, state in enumerate(map(hashable, trace)):
        if objection := frontier.objection(state):
            text = f"At step {step + 1} you expanded {show(state)}, but {objection}."
            return Flaw(text, {"step": step, "node": state})
        frontier.expand(state)
    if reason := frontier.unfinished():
        return Flaw(f"Your search stopped while {reason}.", {"step": len(trace)})
    return None


def frontiers(frontier: Frontier, trace: Sequence[Any]) -> Iterator[dict[str, Any]]:
    """For `explain.states`: the frontier before each step, as far as `trace` is legal."""
    for state in [*map(hashable, trace), None]:
        goals = frontier.goal_at_hand()
        note = {"note": f"The search may end with the goal {show(goals[0])}."} if goals else {}
        yield {"show": frontier.shown(), "next": frontier.choices(), **note}
        if frontier.objection(state):
            return
        frontier.expand(state)
