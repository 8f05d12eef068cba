"""Directed graphs, with the arguments that refer to their nodes."""

import functools
import itertools
import string
from collections.abc import Iterator
from typing import Any, Literal

from grader.runtime.inputs.graph import Graph

from .kind import Args, Kind
from .pictures import lazily
from .plain import halves_then_singles, replaced, shorter, smaller_ints

Node = int | str
Edge = tuple[Node, Node, int]
Form = Literal["lists", "costs", "pairs", "observed"]
Role = Literal["node", "nodes", "estimates", "ranks", "other"]


def edges_of(graph: dict[Any, Any]) -> list[Edge]:
    """(from, to, weight) for a graph in any form. An unweighted edge weighs 1."""
    return [
        (u, *edge) if isinstance(edge, tuple) else (u, edge, 1)
        for u, out in graph.items()
        for edge in (out.items() if isinstance(out, dict) else out)
    ]


def assemble(form: Form, nodes: list[Node], edges: list[Edge]) -> dict[Any, Any]:
    pairs: dict[Node, list[tuple[Node, int]]] = {node: [] for node in nodes}
    for u, v, weight in edges:
        pairs[u].append((v, weight))
    if form == "lists":
        return {u: [v for v, _ in out] for u, out in pairs.items()}
    return {u: dict(out) for u, out in pairs.items()} if form == "costs" else pairs


def _renamed(form: Form, roles: tuple[Role, ...], args: Args, names: dict[Node, Node]) -> Args:
    """The arguments over just the nodes in `names`."""
    edges = [(names[u], names[v], w) for u, v, w in edges_of(args[0]) if u in names and v in names]
    result: list[Any] = [assemble(form, [names[u] for u in args[0] if u in names], edges)]
    for role, arg in zip(roles, args[1:], strict=True):
        if role == "node":
            result.append(names[arg])
        elif role == "nodes":
            result.append(type(arg)(names[node] for node in arg if node in names))
        elif role in ("estimates", "ranks"):
            result.append({names[node]: h for node, h in arg.items() if node in names})
        else:
            result.append(arg)
    return tuple(result)


def _fewer_nodes(form: Form, roles: tuple[Role, ...], args: Args) -> Iterator[Args]:
    nodes = list(args[0])
    named = [arg for role, arg in zip(roles, args[1:], strict=True) if role == "node"]
    sets = [arg for role, arg in zip(roles, args[1:], strict=True) if role == "nodes"]
    spare = [node for node in nodes if node not in named]

    def without(dropped: list[Node], source: Args) -> Iterator[Args]:
        names = {node: node for node in nodes if node not in dropped}
        if names and all(any(node in names for node in members) for members in sets):
            yield _renamed(form, roles, source, names)

    for run in halves_then_singles(spare):
        yield from without(spare[run.start : run.stop], args)
    edges = edges_of(args[0])
    for node in spare:  # Bypass a node, so that paths through it survive.
        into = [(u, w) for u, v, w in edges if v == node != u]
        out = [(v, w) for u, v, w in edges if u == node != v]
        if 0 < len(into) * len(out) <= 4:
            bridges = [(u, v, max(a, b)) for u, a in into for v, b in out]
            yield from without([node], (assemble(form, nodes, edges + bridges), *args[1:]))


def _smaller(form: Form, roles: tuple[Role, ...], *args: Any) -> Iterator[Args]:
    yield from _fewer_nodes(form, roles, args)
    nodes, edges = list(args[0]), edges_of(args[0])
    yield from ((assemble(form, nodes, fewer), *args[1:]) for fewer in shorter(edges))
    for position, role in enumerate(roles, 1):
        if role == "nodes" and len(args[position]) > 1:
            for node in (node for node in nodes if node in args[position]):
                rest = type(args[position])(x for x in args[position] if x != node)
                yield replaced(args, position, rest)
    yield _renamed(form, roles, args, _short_names(nodes))
    if form != "lists":
        ranks = {w: rank for rank, w in enumerate(sorted({0, *(w for *_, w in edges)}))}
        yield assemble(form, nodes, [(u, v, ranks[w]) for u, v, w in edges]), *args[1:]
        for index, (u, v, weight) in enumerate(edges):
            for less in smaller_ints(weight):
                yield assemble(form, nodes, replaced(edges, index, (u, v, less))), *args[1:]
    for position, role in enumerate(roles, 1):
        if role in ("estimates", "ranks"):
            for node, estimate in args[position].items():
                for less in smaller_ints(estimate):
                    yield replaced(args, position, {**args[position], node: less})


def _short_names(nodes: list[Any]) -> dict[Node, Node]:
    """1, 2, 3... or "a", "b", "c"..., in the same order as the old labels."""
    letters = any(isinstance(node, str) for node in nodes)
    if letters and len(nodes) > len(string.ascii_lowercase):
        return {node: node for node in nodes}
    names: Any = string.ascii_lowercase if letters else itertools.count(1)
    return dict(zip(sorted(nodes), names, strict=False))


def _truthy_names(nodes: list[Any]) -> dict[Node, Node]:
    """Labels that keep their order, and of which none is 0 or ""."""
    if all(nodes):
        return {node: node for node in nodes}
    return {n: f"_{n}" if isinstance(n, str) else n + (n >= 0) for n in nodes}


def graph(form: Form, *roles: Role) -> Kind:
    """For a function whose first argument is a graph; `roles` says what each other argument is.

    Forms: "lists" is {u: [v]}, "costs" is {u: {v: cost}} and "pairs" is {u: [(v, weight)]}.
    "observed" is "pairs" behind `.nodes` and `.edges(u)`, and the trace holds each u asked for.
    Roles: one "node", a non-empty collection of "nodes", a dict by node of "estimates" or "ranks",
    or "other".
    """
    return Kind(
        smaller=functools.partial(_smaller, form, roles),
        draw=lazily("graph", form, roles),
        build={0: Graph} if form == "observed" else {},
        relabel=lambda *args: _renamed(form, roles, args, _truthy_names(list(args[0]))),
    )


def _renamed_tree(args: Args, names: dict[Any, Any]) -> Args:
    prev, source, target = args
    return {names[v]: names.get(u) for v, u in prev.items()}, names[source], names[target]


def _smaller_tree(prev: dict[Any, Any], source: Node, target: Node) -> Iterator[Args]:
    spare = [node for node in prev if node not in (source, target)]
    for run in halves_then_singles(spare):
        dropped = set(spare[run.start : run.stop])
        rest = {v: u for v, u in prev.items() if v not in dropped}
        for v in rest:
            while rest[v] in dropped:
                rest[v] = prev[rest[v]]
        yield rest, source, target
    yield _renamed_tree((prev, source, target), _short_names(list(prev)))


def path_tree() -> Kind:
    """For `f(prev, source, target)`, where `prev` maps each node to the one before it, or None."""
    return Kind(
        smaller=_smaller_tree,
        draw=lazily("graph", function="draw_path_tree"),
        relabel=lambda *args: _renamed_tree(args, _truthy_names(list(args[0]))),
    )
