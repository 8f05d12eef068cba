from typing import Any

from grader import Exercise, Wrong, kinds, show
from grader.kinds.memo import stores

FREE = {0: 0, 1: 1}

exercise = Exercise(title="Fibonacci, top-down and bottom-up", topic="Dynamic programming")

fib_memo = exercise.function("fib_memo", returns=int, kind=kinds.memo())
fib_memo.same_answer("It returns F(n).", points=2)


def essential(trace: list[Any]) -> list[Any]:
    """Without the stores that are free."""
    return [event for event in trace if event not in (("store", 0, 0), ("store", 1, 1))]


def breach(event: Any, memo: dict[int, int], due: dict[int, int], done: set[int]) -> str | None:
    """The rule that one event breaks, where `due` is what is still to be stored, in order."""
    match event:
        case ("remove", key):
            return f"You removed the key {show(key)} from memo. Nothing may be removed."
        case ("store", int() | float() as k, value) if k >= 0 and k % 1 == 0:
            k = int(k)
        case ("store", key, _):
            return f"You stored under the key {show(key)}. Each key must be a whole number k >= 0."
        case _:
            return "You changed memo by something other than a store."
    if k not in FREE:
        if k in done:
            return f"You stored F({k}) a second time."
        if k in memo:
            return f"You stored F({k}), which memo already held."
        if k not in due:
            return f"You stored F({show(k)}), which is not needed."
        if k != next(iter(due)):
            return f"You stored F({k}) before F({next(iter(due))}), which is needed first."
    right = FREE[k] if k in FREE else due[k]
    return None if value == right else f"You stored {show(value)} as F({k}), which is {right}."


@fib_memo.trace(points=3, alike=essential)
def stored(memo: dict[int, int], trace: list[Any], expected_trace: list[Any]) -> None:
    """It stores each needed, unknown F(k) once, in increasing k, and changes nothing else."""
    if trace == expected_trace:
        return
    due, done = dict(stores(expected_trace)), set()
    for step, event in enumerate(trace):
        if why := breach(event, memo, due, done):
            raise Wrong(why, at={"step": step})
        due.pop(event[1], None)
        done.add(event[1])
    if due:
        raise Wrong(
            f"F({next(iter(due))}) is needed and was not known, but you never stored it in memo.",
            at={"step": len(trace)},
        )


fib_memo.cost("It does not take exponentially many steps.", points=1, steps=500_000)

fib_table = exercise.function("fib_table", returns=list[int])
fib_table.same_answer("It returns F(0) to F(n), exactly.", points=3)
fib_table.cost("It takes O(n) additions.", points=1)
