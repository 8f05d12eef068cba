from typing import Any

from grader import Explain
from grader.kinds.memo import stores

explain = Explain()


@explain.states("fib_memo")
def progress(
    memo: dict[int, int], trace: list[Any], expected_trace: list[Any]
) -> list[dict[str, Any]]:
    """The state before each of the student's stores, up to the first that is not legal."""
    known, due, states = set(memo), list(expected_trace), []
    free = [("store", 0, 0), ("store", 1, 1)]
    for event in [*trace, None]:
        needed = [k for k, _ in stores(due)]
        shown = {"In memo": sorted(known), "Still needed": needed}
        states.append({"show": shown, "next": due[:1] + [each for each in free if each == event]})
        if event not in due[:1] + free:
            break
        known.add(int(event[1]))
        due = due[1:] if event in due[:1] else due
    return states
