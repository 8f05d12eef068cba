from collections.abc import Callable
from typing import Any


class Graph:
    """Graph({"a": [("b", 3)], "b": []}) has one edge, from "a" to "b", of weight 3."""

    __slots__ = ("edges", "nodes")

    def __init__(self, edges: dict[Any, Any], observe: Callable[[Any], Any] = id) -> None:
        def edges_of(node: Any) -> list[tuple[Any, int]]:
            found = list(edges[node])
            observe(node)
            return found

        object.__setattr__(self, "nodes", tuple(edges))
        object.__setattr__(self, "edges", edges_of)

    def __setattr__(self, name: str, value: Any) -> None:
        raise AttributeError("the graph is read-only")
