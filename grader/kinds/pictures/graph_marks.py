"""What an answer says about a graph's nodes and edges, read from its shape."""

import itertools
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from .svg import label


@dataclass
class Marks:
    order: list[Any] = field(default_factory=list)
    """May hold things that are not nodes."""
    nodes: set[Any] = field(default_factory=set)
    edges: set[tuple[Any, Any]] = field(default_factory=set)
    notes: dict[Any, str] = field(default_factory=dict)


def is_node(value: Any, nodes: Collection[Any]) -> bool:
    return isinstance(value, (int, float, str)) and value in nodes


def is_edge(value: Any, nodes: Collection[Any]) -> bool:
    is_record = isinstance(value, (list, tuple)) and len(value) in (2, 3)
    return is_record and is_node(value[0], nodes) and is_node(value[1], nodes)


def marks(answer: Any, trace: list[Any], like: Any, nodes: Collection[Any], paths: bool) -> Marks:
    """`like` is a right answer. With `paths`, a list of nodes is a path and not an order."""
    found = Marks(order=list(trace))
    is_pair = isinstance(like, tuple) and isinstance(answer, tuple)
    if is_pair and list(map(type, like)) == list(map(type, answer)) == [dict, dict]:
        distances, before = answer
        found.notes = {v: f"dist {label(d)}" for v, d in distances.items() if is_node(v, nodes)}
        found.edges = {(u, v) for v, u in before.items() if is_edge((u, v), nodes)}
        return found
    for part, right in zip(answer, like, strict=False) if is_pair else [(answer, like)]:
        if isinstance(part, dict):
            numbers = {v: x for v, x in part.items() if isinstance(x, (int, float))}
            found.notes = {v: _number(x) for v, x in numbers.items() if is_node(v, nodes)}
        elif isinstance(part, (list, set, frozenset)):
            model = right if isinstance(right, (list, set, frozenset)) else ()
            if any(is_edge(item, nodes) for item in part):
                found.edges = {(item[0], item[1]) for item in part if is_edge(item, nodes)}
            elif all(is_node(item, nodes) for item in model):
                _add_nodes(found, part, nodes, paths or is_pair)
    return found


def _add_nodes(found: Marks, part: Any, nodes: Collection[Any], is_path: bool) -> None:
    if not isinstance(part, list):
        found.nodes = {item for item in part if is_node(item, nodes)}
        return
    if is_path:
        found.edges = {pair for pair in itertools.pairwise(part) if is_edge(pair, nodes)}
    found.order = found.order or part


def _number(value: float) -> str:
    return (
        f"= {value:.4g}" if isinstance(value, float) and abs(value) < 1e9 else f"= {label(value)}"
    )
