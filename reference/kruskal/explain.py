from collections.abc import Iterator
from typing import Any

from grader import Explain

from .solution import Edge

explain = Explain()


@explain.states("kruskal")
def joining(nodes: list[Any], edges: list[Edge], answer: list[Edge]) -> Iterator[dict[str, Any]]:
    """A right run that breaks ties as the student did, for as long as their steps are legal."""
    tree = {node: (node,) for node in nodes}
    taken: list[Edge] = []
    while True:
        joins = [edge for edge in edges if tree[edge[0]] != tree[edge[1]]]
        lightest = min((weight for *_, weight in joins), default=None)
        ties = list(dict.fromkeys(edge for edge in joins if edge[2] == lightest))
        either_way = [*ties, *((v, u, weight) for u, v, weight in ties)]
        theirs = [edge for edge in either_way if answer[: len(taken) + 1] == [*taken, edge]]
        yield {
            "show": {"Trees": [set(each) for each in dict.fromkeys(tree.values())]},
            "next": list(dict.fromkeys([*theirs[:1], *ties])),
            "note": "" if ties else "No edge joins two different trees.",
        }
        if not ties:
            return
        taken.append((theirs or ties)[0])
        joined = tree[taken[-1][0]] + tree[taken[-1][1]]
        tree.update(dict.fromkeys(joined, joined))
