from collections.abc import Iterator
from typing import Any

from grader import Explain
from grader.kinds.compared import comparisons, key_of

Items = list[str]
State = dict[str, Any]

explain = Explain()


def pair(a: str, b: str) -> tuple[str, str]:
    return min(a, b), max(a, b)


def fronts(left: Items, right: Items, shown: dict[str, Any]) -> Iterator[State]:
    left, right, placed = list(left), list(right), []
    while left and right:
        lists = {"Placed": list(placed), "Left list": list(left), "Right list": list(right)}
        yield {"show": {**shown, **lists}, "next": [pair(left[0], right[0])]}
        placed.append((left if key_of(left[0]) <= key_of(right[0]) else right).pop(0))


@explain.states("merge")
def one_merge(left: Items, right: Items, expected: Items) -> Iterator[State]:
    yield from fronts(left, right, {})
    note = "One list is used up, so the rest of the other follows without a comparison."
    yield {"show": {"Placed": expected}, "next": [], "note": note}


@explain.states("merge_sort")
def all_merges(items: Items, trace: list[Any]) -> Iterator[State]:
    """A right run that merges the runs which the student chose, while their steps are legal."""
    runs, made, step = [[item] for item in items], comparisons(trace), 0
    while len(runs) > 1:
        openings = [pair(runs[i][0], runs[i + 1][0]) for i in range(len(runs) - 1)]
        shortest = min(range(len(openings)), key=lambda i: len(runs[i]) + len(runs[i + 1]))
        i = openings.index(made[step]) if made[step:] and made[step] in openings else shortest
        first, *rest = fronts(runs[i], runs[i + 1], {"Runs": list(runs)})
        note = "A merge may begin with the first items of any two neighbouring runs."
        yield {"show": {"Runs": list(runs)}, "next": openings, "note": note}
        yield from rest
        due = [state["next"][0] for state in (first, *rest)]
        if made[step : step + len(due)] != due:
            made = []
        step += len(due)
        runs[i : i + 2] = [sorted(runs[i] + runs[i + 1], key=key_of)]
    yield {"show": {"Runs": runs}, "next": []}
