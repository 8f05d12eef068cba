from typing import Any

from grader import Exercise, Wrong, show
from grader.kinds.orders import OrderError, read_order

FRAGMENTS = range(1, 9)

exercise = Exercise(title="Counting steps", topic="Complexity and recursion")

for k in FRAGMENTS:
    count = exercise.function(f"count_{k}", returns=int)
    count.same_answer(f"It returns how often fragment {k} calls tick().", points=0.5)
    count.cost("It takes O(log n) steps at most.", points=0.25, steps=20_000)

orders = exercise.constant("ORDERS", returns=dict)


@orders.answer(points=4, parts=FRAGMENTS)
def tight(answer: dict[Any, Any], expected: dict[int, str] | None, part: int) -> None:
    """Each entry is its fragment's tight order of growth."""
    if part not in answer:
        raise Wrong(f"ORDERS has no entry under the int {part}.")
    entry, name = answer[part], f"ORDERS[{part}]"
    if entry in ("", None):
        raise Wrong(f"{name} is not filled in.")
    try:
        order = read_order(entry)
    except OrderError as error:
        raise Wrong(f"{name}, {show(entry, 40)}, cannot be read: {error}.") from None
    fit = "tight" if expected is None else order.fit(read_order(expected[part]))
    if fit == "loose":
        raise Wrong(f"{name}, {show(entry, 40)}, is a true bound, but it is not tight.")
    if fit == "false":
        raise Wrong(f"{name}, {show(entry, 40)}, is too low: fragment {part} grows faster.")
