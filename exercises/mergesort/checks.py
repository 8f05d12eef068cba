from bisect import bisect
from typing import Any

from grader import Exercise, Wrong, kinds
from grader.kinds.compared import changed, comparisons, disorder

Items = list[str]
Pair = tuple[str, str]

exercise = Exercise(title="Merge sort", topic="Sorting", banned=["sorted", ".sort", "heapq"])
merge = exercise.function("merge", returns=Items, kind=kinds.comparable_items(2))
merge_sort = exercise.function("merge_sort", returns=Items, kind=kinds.comparable_items())


def result(answer: Items, trace: list[Any]) -> object:
    return answer, changed(trace)


def compared(trace: list[Any]) -> object:
    return comparisons(trace)


def meetings(left: Items, right: Items, order: Items) -> list[Pair]:
    """In a merge, each item meets the item of the other run that follows it in the final order."""
    rank = {item: place for place, item in enumerate(order)}
    runs = [sorted(rank[item] for item in run) for run in (left, right)]
    met = sorted(
        (place, other[bisect(other, place)])
        for run, other in (runs, runs[::-1])
        for place in run
        if other and place < other[-1]
    )
    return [(min(order[a], order[b]), max(order[a], order[b])) for a, b in met]


def require(due: list[Pair], made: list[Pair], start: int) -> None:
    for step, (a, b) in enumerate(due, start):
        if made[step : step + 1] != [(a, b)]:
            yours = "yours is {} with {}".format(*made[step]) if made[step:] else "you made no more"
            raise Wrong(
                f"Comparison {step + 1} should be {a} with {b}, which are now at the front of "
                f"the two runs, but {yours}.",
                at={"step": step},
            )


@merge.answer(points=2, alike=result)
def merged(answer: Items, expected: Items, trace: list[Any]) -> None:
    """The result is sorted, and on a tie the item of `left` comes first."""
    if fault := disorder(answer, expected, trace, stable=True):
        raise Wrong(fault)


@merge.trace(points=1, alike=compared)
def fronts(left: Items, right: Items, trace: list[Any], expected_trace: list[Any]) -> None:
    """It compares the two front items until a list is used up, and nothing else."""
    due, made = comparisons(expected_trace), comparisons(trace)
    require(due, made, 0)
    for a, b in made[len(due) :]:
        raise Wrong(
            f"You compared {a} with {b} when one list was already used up.", at={"step": len(due)}
        )


@merge_sort.answer(points=2, alike=result)
def in_order(answer: Items, expected: Items, trace: list[Any]) -> None:
    """The result holds the items, smallest first."""
    if fault := disorder(answer, expected, trace, stable=False):
        raise Wrong(fault)


@merge_sort.answer(points=1, alike=result)
def stable(answer: Items, expected: Items) -> None:
    """The result is sorted, with equal items in their original order."""
    if fault := disorder(answer, expected, [], stable=True):
        raise Wrong(fault)


@merge_sort.trace(points=3, alike=compared)
def merges(items: Items, expected: Items, trace: list[Any]) -> None:
    """Its comparisons are those of merging neighbouring runs, until one run is left."""
    made, step = comparisons(trace), 0
    span = {item: (place, place + 1) for place, item in enumerate(items)}
    while step < len(made):
        a, b = made[step]
        (start, middle), (second, stop) = sorted(span.get(item, (-1, -2)) for item in (a, b))
        if middle != second:
            where = "already in one run" if start == second else "not in neighbouring runs"
            raise Wrong(
                f"Comparison {step + 1} is {a} with {b}, which are {where}.", at={"step": step}
            )
        due = meetings(items[start:middle], items[middle:stop], expected)
        require(due, made, step)
        step += len(due)
        span.update(dict.fromkeys(items[start:stop], (start, stop)))
    if (runs := len(set(span.values()))) > 1:
        raise Wrong(f"Your merges stop with {runs} runs still apart.", at={"step": step})


@merge_sort.trace(points=1, alike=compared)
def few_comparisons(items: Items, answer: Items, expected: Items, trace: list[Any]) -> None:
    """It sorts n items in at most n × ⌈log₂ n⌉ comparisons."""
    made, most = len(comparisons(trace)), len(items) * (len(items) - 1).bit_length()
    if made > most:
        raise Wrong(f"You made {made:,} comparisons for {len(items)} items. The limit is {most:,}.")
    if made < len(items) - 1 or disorder(answer, expected, [], stable=False):
        raise Wrong("Your comparisons do not sort the items, so their number earns nothing yet.")
