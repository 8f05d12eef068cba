from itertools import zip_longest
from typing import Any

from grader import Exercise, Wrong, kinds, show
from grader.kinds.compared import changed, comparisons, disorder

Items = list[str]

exercise = Exercise(
    title="Sorting with a binary search tree",
    topic="Sorting",
    banned=["sorted", ".sort", "heapq", "bisect"],
)
build_tree = exercise.function(
    "build_tree", returns=tuple[object, object, object] | None, kind=kinds.comparable_items()
)
in_order = exercise.function("in_order", returns=list[int], kind=kinds.nested_tree())
bst_sort = exercise.function("bst_sort", returns=Items, kind=kinds.comparable_items())


def result(answer: Any, trace: list[Any]) -> object:
    return answer, changed(trace)


@build_tree.answer(points=3, alike=result)
def shape(answer: Any, expected: Any, trace: list[Any]) -> None:
    """Every item stands where inserting them in order puts it."""
    if fault := disorder([], [], trace, stable=False):
        raise Wrong(fault)
    places = [("The root", answer, expected)]
    for place, yours, right in places:
        if yours is not None and not (isinstance(yours, list | tuple) and len(yours) == 3):
            raise Wrong(f"{place} is {show(yours)}, but a tree is None or (left, item, right).")
        found, due = (show(t[1]).strip("'") if t else "empty" for t in (yours, right))
        if bool(yours) != bool(right) or (yours and yours[1] != right[1]):
            raise Wrong(f"{place} should be {due}, but it is {found}.", at={"node": due})
        if yours:
            places.append((f"The left child of {due}", yours[0], right[0]))
            places.append((f"The right child of {due}", yours[2], right[2]))


in_order.same_answer("It lists the left subtree, the root, then the right subtree.", points=2)


@bst_sort.answer(points=2, alike=result)
def sorts(answer: Items, expected: Items, trace: list[Any]) -> None:
    """The result is sorted, with equal items in their original order."""
    if fault := disorder(answer, expected, trace, stable=True):
        raise Wrong(fault)


def descents(trace: list[Any], expected_trace: list[Any]) -> None:
    """Each new item is compared with just the items on its way down from the root."""
    pairs = zip_longest(comparisons(trace), comparisons(expected_trace))
    for step, (made, due) in enumerate(pairs):
        if made != due:
            yours = "yours is {} with {}".format(*made) if made else "you made no more"
            right = "should be {} with {}".format(*due) if due else "is not needed"
            raise Wrong(f"Comparison {step + 1} {right}, but {yours}.", at={"step": step})


for function, points in [(build_tree, 1), (bst_sort, 2)]:
    function.trace(points=points, alike=lambda trace: comparisons(trace))(descents)
