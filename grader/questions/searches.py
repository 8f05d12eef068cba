"""The question that asks for the trace of a graph search, for any strategy."""

import copy
import functools
import itertools
import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from grader import kinds
from grader.exercise.by_hand.forms import Names, shared_start
from grader.exercise.by_hand.model import Part, Problem, Slip
from grader.exercise.by_hand.tables import Steps
from grader.exercise.compare import Wrong
from grader.kinds.expansions import Frontier, Strategy

from .tools import markdown_table, planar_edges, weighted_graph

Graph = Mapping[str, Mapping[str, int]]
_NAMES = {
    "bfs": "takes the oldest node from OPEN, as breadth-first search does",
    "dfs": "takes the newest node from OPEN, as depth-first search does",
    "ucs": "orders OPEN by g alone, as uniform-cost search does",
    "greedy": "orders OPEN by h alone, as greedy search does",
    "astar": "orders OPEN by g + h, as A* does",
}
_NOT_FIRST = {
    "bfs": "another node had been waiting longer",
    "dfs": "another node was nearer the top of the stack",
    "ucs": "it has g = {}, and another node on OPEN has less",
    "greedy": "it has h = {}, and another node on OPEN has less",
    "astar": "it has g + h = {}, and another node on OPEN has less",
}


class Run(NamedTuple):
    """One way in which a search can go, its ties being broken somehow."""

    order: list[str]
    """It ends with the goal."""
    waiting: list[dict[str, float]]
    """OPEN after each expansion, best first, with priorities."""
    path: list[str]

    @property
    def closed(self) -> list[list[str]]:
        done = [dict.fromkeys(self.order[: step + 1]) for step in range(len(self.waiting))]
        return [
            [n for n in nodes if n not in now]
            for nodes, now in zip(done, self.waiting, strict=True)
        ]


class KeepsTheFirstPath(Frontier):
    def replaces(self, state: Any, cost: float) -> bool:
        return False


class NeverReopens(Frontier):
    def replaces(self, state: Any, cost: float) -> bool:
        return state in self.ranks and super().replaces(state, cost)


class CountsTheLastEdge(NeverReopens):
    def cost_through(self, state: Any, step: float) -> float:
        return step


def draw_search(chance: random.Random, strategy: Strategy) -> dict[str, Any]:
    """An undirected graph of nine nodes, with its start and goal at opposite ends."""
    nodes, links = planar_edges(chance, 3, 3, 13)
    blind = strategy in ("bfs", "dfs")
    edges = [(u, v, 1 if blind else chance.randint(1, 9)) for u, v in links]
    graph = weighted_graph(nodes, edges, directed=False)
    start, goal = nodes[chance.randrange(3)], nodes[-1 - chance.randrange(3)]
    h = {}
    if strategy in ("greedy", "astar"):
        from_goal = Frontier({"edges": graph, "start": goal, "goals": []}, "ucs")
        while from_goal.ranks:
            node = from_goal.choices()[0]
            true = int(from_goal.ranks[node])
            # Rough estimates tie, and exact ones beside low ones make A* reopen nodes.
            rough, low = true - true % 3, chance.randint(0, true // 2)
            h[node] = rough if strategy == "greedy" else chance.choice([true, low])
            h[node] = max(h[node], int(node != goal))
            from_goal.expand(node)
    return {"graph": graph, "start": start, "goal": goal, "h": dict(sorted(h.items()))}


class Search:
    def __init__(
        self, strategy: Strategy, graph: Graph, start: str, goal: str, h: Mapping[str, int]
    ) -> None:
        self._strategy, self._graph, self._h = strategy, graph, h
        self._start, self._goal = start, goal
        self._blind = strategy in ("bfs", "dfs")

    @functools.cached_property
    def runs(self) -> list[Run]:
        return self.variant()

    def variant(
        self,
        frontier: type[Frontier] = Frontier,
        strategy: Strategy | None = None,
        *,
        backwards: bool = False,
    ) -> list[Run]:
        """Every run, under these rules in place of the right ones."""
        edges = {n: dict(sorted(out.items(), reverse=backwards)) for n, out in self._graph.items()}
        problem = {"edges": edges, "start": self._start, "goals": [self._goal]}
        strategy = strategy or self._strategy
        return list(
            self._runs(frontier(problem, strategy, {} if strategy == "ucs" else self._h), [])
        )

    def differs(self, *rules: Any, **options: Any) -> bool:
        """Whether no run under those other rules has a right order."""
        right = [run.order for run in self.runs]
        return all(run.order not in right for run in self.variant(*rules, **options))

    def _runs(self, frontier: Frontier, waiting: list[dict[str, float]]) -> Iterator[Run]:
        if frontier.goal_at_hand():
            path = [self._goal]
            while path[-1] != self._start:
                path.append(frontier.parents[path[-1]])
            yield Run([*frontier.expanded, self._goal], waiting, path[::-1])
        choices = sorted(frontier.choices())
        for node in choices:
            after = frontier if node == choices[-1] else copy.deepcopy(frontier)
            after.expand(node)
            ranks = dict(sorted(after.ranks.items(), key=lambda each: each[::-1]))
            yield from self._runs(after, [*waiting, ranks])

    def problem(self) -> Problem:
        key, nodes = self.runs[0], list(self._graph)
        lists = Steps(len(nodes), Names(nodes, priorities=True))
        waiting = [list(each) for each in key.waiting]
        parts = [
            Part(
                "order",
                "The nodes in the order expanded, the goal last",
                Names(nodes),
                key.order,
                points=4,
                check=lambda order: self._check_order(order),
                slips=list(self._slips()),
            ),
            Part(
                "open",
                "OPEN after the step",
                lists,
                waiting,
                points=3,
                check=lambda open, order: self._check_lists("OPEN", open, order),
            ),
            Part(
                "closed",
                "CLOSED after the step",
                lists,
                key.closed,
                check=lambda closed, order: self._check_lists("CLOSED", closed, order),
            ),
            Part(
                "path",
                "The path that is found",
                Names(nodes),
                key.path,
                points=2,
                check=lambda path, order: self._check_path(path, order),
            ),
        ]
        return Problem(
            text=f"Search from **{self._start}** to **{self._goal}**.",
            picture=self._picture,
            parts=parts,
            steps=len(key.order),
            worked=self._worked(key),
        )

    def _picture(self) -> str:
        graph: Any = (
            {n: list(out) for n, out in self._graph.items()} if self._blind else self._graph
        )
        kind = kinds.graph("lists" if self._blind else "costs", "node", "node", "estimates")
        assert kind.draw
        return kind.draw(kinds.Scene(args=(graph, self._start, self._goal, self._h)))

    def _worked(self, run: Run) -> str:
        rows = []
        for step, (node, now, done) in enumerate(
            zip(run.order, run.waiting, run.closed, strict=False), 1
        ):
            shown = [n if self._blind else f"{n} ({rank:g})" for n, rank in now.items()]
            rows.append([step, node, ", ".join(shown), ", ".join(done)])
        rows.append([len(run.order), self._goal, "the goal: stop", ""])
        ties = "\nOther ways of breaking the ties are right too." * (len(self.runs) > 1)
        return markdown_table(["Step", "Expanded", "OPEN, next first", "CLOSED"], rows) + ties

    def _nearest(self, order: Sequence[str] | None) -> list[Run]:
        """The runs that break ties as the student's order does, as far as that is right."""
        lengths = [shared_start(order or [], run.order) for run in self.runs]
        return [run for run, n in zip(self.runs, lengths, strict=True) if n == max(lengths)]

    def _check_order(self, order: list[str]) -> None:
        run = min(self._nearest(order), key=lambda each: len(each.order))
        if order != run.order:
            right = shared_start(order, run.order)
            share = right / max(len(run.order), right + 1)
            raise Wrong(self._objection(order, run, right), share=share)

    def _objection(self, order: list[str], run: Run, step: int) -> str:
        if step == len(run.order):
            return "It goes on after the goal has been taken from OPEN."
        if step == len(order):
            return "It is right so far, but goes on until the goal is taken from OPEN."
        node, waiting = order[step], run.waiting[step - 1] if step else {self._start: 0}
        if node in waiting:
            why = _NOT_FIRST[self._strategy].format(f"{waiting[node]:g}")
        elif node in order[:step]:
            why = "it is on CLOSED"
        else:
            why = "it is not on OPEN yet" if step else "the search begins at the start"
        return f"At step {step + 1} you expanded {node}, but {why}."

    def _check_lists(self, name: str, lists: list[Any], order: list[str] | None) -> None:
        # Many begin with the lists as they are before the first step.
        if lists[:1] == [[self._start] if name == "OPEN" else []]:
            lists = lists[1:]
        given = [None if each is None else set(each) for each in lists]
        tries = []
        for run in self._nearest(order):
            keys: Iterable[Iterable[str]] = run.waiting if name == "OPEN" else run.closed
            due = list(map(set, keys))
            right = shared_start(given, due)
            tries.append((right / len(due), right, due))
        share, right, due = max(tries, key=lambda each: each[0])
        if share == 1:
            return
        theirs = given[right] if right < len(given) else None
        if theirs is None:
            raise Wrong(f"{name} after step {right + 1} is missing.", share=share)
        extra = sorted(theirs - due[right])
        fault = f"should not hold {extra[0]}" if extra else "lacks a node"
        raise Wrong(f"After step {right + 1}, {name} {fault}.", share=share)

    def _check_path(self, path: list[str], order: list[str] | None) -> None:
        if any(path == run.path for run in self._nearest(order)):
            return
        if path[:1] != [self._start] or path[-1:] != [self._goal]:
            raise Wrong(f"A path runs from {self._start} to {self._goal}, and names both.")
        for u, v in itertools.pairwise(path):
            if v not in self._graph[u]:
                raise Wrong(f"There is no edge from {u} to {v}.")
        if self._strategy not in ("ucs", "astar"):
            raise Wrong("That is a path, but not the one that this search finds. Follow parents.")
        if self.cost(path) > self.cost(self.runs[0].path):
            raise Wrong(f"That path costs {self.cost(path)}, and the search finds a cheaper one.")

    def cost(self, path: Sequence[str]) -> int:
        return sum(self._graph[u][v] for u, v in itertools.pairwise(path))

    def _slips(self) -> Iterator[Slip]:
        def like(*rules: Any, **options: Any) -> Any:
            return lambda order: order in [run.order for run in self.variant(*rules, **options)]

        def stops_early(order: list[str]) -> bool:
            for run in self.runs:
                seen = next(n for n, now in enumerate(run.waiting, 1) if self._goal in now)
                if order in (run.order[:seen], [*run.order[:seen], self._goal]):
                    return seen + 1 < len(run.order)
            return False

        other = "That is another textbook's convention."
        yield Slip(
            "tests for the goal when it is generated",
            stops_early,
            f"{other} Here the goal must be taken from OPEN.",
        )
        family: list[Strategy] = ["bfs", "dfs"] if self._blind else ["ucs", "greedy", "astar"]
        for strategy in family if self._blind or self._h else ():
            if strategy != self._strategy:
                yield Slip(_NAMES[strategy], like(Frontier, strategy))
        if self._blind:
            hint = f"{other} Here the first in the alphabet is expanded first."
            yield Slip("takes neighbours in reverse order", like(backwards=True), hint)
        if self._strategy == "dfs":
            hint = f"{other} Here a node that is reached again moves to the top."
            yield Slip("marks a node when it is pushed", like(KeepsTheFirstPath), hint)
        if self._strategy in ("ucs", "astar"):
            hint = "A cheaper path to a node replaces the dearer one."
            yield Slip("keeps the first path to each node", like(KeepsTheFirstPath), hint)
            hint = "g is the cost of the whole path from the start."
            yield Slip("takes g to be the last edge's cost", like(CountsTheLastEdge), hint)
        if self._strategy == "astar":
            hint = "This h is not consistent, so a cheaper path can turn up later."
            yield Slip("never reopens a node", like(NeverReopens), hint)
