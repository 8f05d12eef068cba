from typing import Any

from grader import Exercise, Wrong, kinds, show

exercise = Exercise(title="Breadth-first and depth-first search", topic="Graphs")
MARKING = exercise.convention(
    "MARKING",
    "pop",
    choices={
        "pop": "marks a node only when the search enters it, as recursion does",
        "push": "marks a node as soon as it is pushed on the stack",
    },
)
STACK_TAKES = exercise.convention(
    "STACK_TAKES",
    "first",
    choices={
        "first": "goes to the first-listed neighbour first",
        "last": "goes to the last-listed neighbour first, as a plain stack does",
    },
)
bfs = exercise.function("bfs", returns=list, kind=kinds.graph("lists", "node"))
dfs = exercise.function("dfs", returns=list, kind=kinds.graph("lists", "node"))


def nodes(graph: dict[Any, Any], start: Any, answer: list[Any], expected: list[Any]) -> None:
    """It lists every reachable node once, and nothing else."""
    if answer == expected:
        return
    reachable, listed = set(expected), set()
    for step, node in enumerate(answer):
        if not (isinstance(node, (int, float, str)) and node in graph):
            raise Wrong(f"You listed {show(node)}, which is not a node.", at={"step": step})
        at = {"step": step, "node": node}
        if node not in reachable:
            text = f"You listed {show(node)}, which cannot be reached from {show(start)}."
            raise Wrong(text, at=at)
        if node in listed:
            raise Wrong(f"You listed {show(node)} more than once.", at=at)
        listed.add(node)
    for node in expected:
        if node not in listed:
            why = "is the start" if node == start else f"can be reached from {show(start)}"
            raise Wrong(f"You left out {show(node)}, which {why}.", at={"node": node})


def compare_orders(answer: list[Any], expected: list[Any]) -> None:
    if answer == expected:
        return
    step = 0
    while answer[step : step + 1] == expected[step : step + 1]:
        step += 1
    theirs = f"goes to {show(answer[step])}" if step < len(answer) else "stops"
    if step == len(expected):
        text = f"After {show(expected, 60)}, your order {theirs}, but the search is over."
        raise Wrong(text, at={"step": step})
    due = show(expected[step])
    text = (
        f"After {show(expected[:step], 60)}, your order {theirs}, but {due} comes next."
        if step
        else f"Your order does not begin with the start, {due}."
    )
    raise Wrong(text, at={"step": step, "node": expected[step]})


bfs.answer(points=1)(nodes)


@bfs.trace(points=3)
def breadth_first(answer: list[Any], expected: list[Any]) -> None:
    """The nodes come in breadth-first order."""
    compare_orders(answer, expected)


dfs.answer(points=1)(nodes)


@dfs.trace(points=3)
def depth_first(answer: list[Any], expected: list[Any]) -> None:
    """The nodes come in depth-first order."""
    compare_orders(answer, expected)


for search in (bfs, dfs):
    search.cost("It takes O(V + E) steps.", points=1)
