from collections.abc import Iterator
from typing import Any

from grader import Explain, show

MARKING = "pop"
STACK_TAKES = "first"
Graph = dict[Any, list[Any]]
State = dict[str, Any]

explain = Explain()


def state(done: list[Any], label: str, waiting: list[Any], found_by: dict[Any, Any]) -> State:
    """`waiting` has the next node first."""
    if not waiting:
        note = "No node is waiting, so the search is over."
    elif not done:
        note = "The search begins at the start."
    else:
        note = f"{show(waiting[0])} is next, by the edge from {show(found_by[waiting[0]])}."
    return {"show": {"Order so far": done, label: waiting}, "next": waiting[:1], "note": note}


@explain.states("bfs")
def queues(graph: Graph, start: Any, expected: list[Any]) -> Iterator[State]:
    found_by = {start: None}
    for step in range(len(expected) + 1):
        yield state(expected[:step], "Queue, front first", list(found_by)[step:], found_by)
        for u in expected[step : step + 1]:
            for v in graph[u]:
                found_by.setdefault(v, u)


@explain.states("dfs")
def stacks(graph: Graph, start: Any, expected: list[Any]) -> Iterator[State]:
    """A node that has been pushed twice is shown once, where it will be popped."""
    pushed_by = {start: None}
    for step in range(len(expected) + 1):
        done = expected[:step]
        waiting = [node for node in reversed(pushed_by) if node not in done]
        yield state(done, "Stack, top first", waiting, pushed_by)
        for u in expected[step : step + 1]:
            for v in graph[u][:: -1 if STACK_TAKES == "first" else 1]:
                if MARKING == "pop":
                    pushed_by.pop(v, None)
                pushed_by.setdefault(v, u)
