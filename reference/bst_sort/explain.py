from collections.abc import Iterator
from typing import Any

from grader import Explain
from grader.kinds.compared import comparisons, key_of

explain = Explain()


@explain.states("build_tree bst_sort")
def descents(items: list[str], expected_trace: list[Any]) -> Iterator[dict[str, Any]]:
    passed: dict[str, list[str]] = {item: [] for item in items}
    for pair in comparisons(expected_trace):
        node, new = sorted(pair, key=items.index)
        side = "left" if key_of(new) < key_of(node) else "right"
        yield {
            "show": {"Inserting": new, "Passed on the way down": list(passed[new])},
            "next": [pair],
            "note": f"{new} has reached {node}, and goes {side} from there.",
        }
        passed[new].append(node)
    yield {"next": [], "note": "Every item is in the tree."}
