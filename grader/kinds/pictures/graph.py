"""A graph, with the student's order, path or selection beside a right one.

A node has `data-node`, its label. An edge has `data-from`, `data-to` and `data-edge`, its index.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from grader.kinds.graph import Edge, edges_of
from grader.kinds.kind import Scene

from .graph_marks import Marks, is_edge, is_node, marks
from .layout import LABEL_HEIGHT, Box, Layout, arrange
from .svg import Picture, Point, label, text_width

MOST_NODES, MOST_EDGES = 20, 60
_NOTE_HEIGHT = 14


@dataclass
class _Graph:
    nodes: list[Any]
    edges: list[Edge]
    weighted: bool
    first: Any = None
    goals: list[Any] = field(default_factory=list)
    notes: dict[Any, list[str]] = field(default_factory=dict)
    paths: bool = False
    directed: bool = True
    key: str = ""

    def note(self, node: Any, text: str) -> None:
        self.notes.setdefault(node, []).append(text)


def draw(scene: Scene, form: str = "pairs", roles: Sequence[str] = ()) -> str:
    """`form` and `roles` are those of `kinds.graph`."""
    graph = _Graph(list(scene.args[0]), edges_of(scene.args[0]), weighted=form != "lists")
    named = []
    for role, arg in zip(roles, scene.args[1:], strict=False):
        if role == "node":
            named.append(arg)
        elif role == "nodes":
            graph.goals += arg
        elif role in ("estimates", "ranks"):
            for node, value in arg.items():
                graph.note(node, f"{'was' if role == 'ranks' else 'h ='} {label(value)}")
    graph.goals += named[1:]
    graph.paths = bool(named and graph.goals)
    if named:
        graph.first = named[0]
        graph.note(graph.first, "start")
    for node in graph.goals:
        graph.note(node, "goal")
    _note_facts(graph, scene.states)
    _merge_opposites(graph)
    return _panels(graph, scene)


def draw_path_tree(scene: Scene) -> str:
    prev, source, target = scene.args
    edges = [(u, v, 1) for v, u in prev.items() if u in prev]
    graph = _Graph(list(prev), edges, False, source, [target], paths=True)
    graph.key = "arrows lead from prev[v] to v"
    graph.note(source, "source")
    graph.note(target, "target")
    return _panels(graph, scene)


def draw_edge_list(scene: Scene) -> str:
    nodes, edges = scene.args
    return _panels(_Graph(list(nodes), list(edges), weighted=True, directed=False), scene)


def draw_matrix(scene: Scene) -> str:
    nodes, matrix = scene.args
    rows = zip(nodes, matrix, strict=True)
    edges = [(u, v, w) for u, row in rows for v, w in zip(nodes, row, strict=True) if w]
    return _panels(_Graph(list(nodes), edges, weighted=True), Scene(args=scene.args))


def _note_facts(graph: _Graph, states: list[Any]) -> None:
    """An algorithm with no steps has one state, whose tables by node go in the nodes."""
    if len(states) == 1 and isinstance(states[0], dict):
        for name, table in states[0].get("show", {}).items():
            for node, value in table.items() if isinstance(table, dict) else ():
                graph.note(node, f"{name.lower().removesuffix('s')} {label(value)}")


def _merge_opposites(graph: _Graph) -> None:
    """A graph that is the same reversed is drawn undirected, unless that may be chance."""
    reversed_edges = Counter((v, u, weight) for u, v, weight in graph.edges)
    if sum(u != v for u, v, _ in graph.edges) > 4 and Counter(graph.edges) == reversed_edges:
        place = graph.nodes.index
        graph.edges = [edge for edge in graph.edges if place(edge[0]) <= place(edge[1])]
        graph.directed, graph.key = False, "every edge runs both ways"


def _panels(graph: _Graph, scene: Scene) -> str:
    if not 0 < len(graph.nodes) <= MOST_NODES or len(graph.edges) > MOST_EDGES:
        return ""
    nodes = set(graph.nodes)
    theirs = marks(scene.answer, scene.trace, scene.expected, nodes, graph.paths)
    right = marks(scene.expected, scene.expected_trace, scene.expected, nodes, graph.paths)
    layout = _layout(graph, theirs, right)
    if not layout:
        return ""
    wrong = Marks(nodes=theirs.nodes ^ right.nodes)
    step = scene.at.get("step")
    stepped = theirs.order[step : step + 1] if step is not None else []
    wrong.nodes |= {node for node in [scene.at.get("node"), *stepped] if is_node(node, nodes)}
    if is_edge(edge := scene.at.get("edge", ()), nodes):
        wrong.edges = {(edge[0], edge[1])}
    if theirs == right:
        return _panel(graph, layout, theirs, wrong, "", "chosen")
    return _panel(graph, layout, theirs, wrong, "Yours", "chosen") + _panel(
        replace(graph, key=""), layout, right, Marks(), "A right one", "good"
    )


def _lines(graph: _Graph, shown: Marks, node: Any) -> list[str]:
    return [*graph.notes.get(node, []), *filter(None, [shown.notes.get(node)])]


def _layout(graph: _Graph, *sides: Marks) -> Layout | None:
    sizes = []
    for node in graph.nodes:
        notes = [_lines(graph, side, node) for side in sides]
        widths = [text_width(line, "small") for lines in notes for line in lines]
        width = max(34, text_width(label(node)) + 20, max(widths, default=0) + 19)
        sizes.append(complex(width, 30 + _NOTE_HEIGHT * max(map(len, notes))))
    index = {node: position for position, node in enumerate(graph.nodes)}
    return arrange(
        tuple(sizes),
        tuple((index[u], index[v]) for u, v, _ in graph.edges),
        tuple(text_width(label(w)) + 5 if graph.weighted else 0 for *_, w in graph.edges),
        index.get(graph.first, 0),
    )


def _xy(point: complex) -> Point:
    return point.real, point.imag


def _frame(picture: Picture, box: Box, look: str = "", radius: float = 14, **data: Any) -> None:
    picture.rect(*_xy(box.centre - box.size / 2), *_xy(box.size), look, radius, **data)


def _panel(graph: _Graph, layout: Layout, shown: Marks, wrong: Marks, title: str, look: str) -> str:
    picture = Picture(_description(graph, shown, title), title)
    visits: dict[Any, list[int]] = {}
    for step, node in enumerate(shown.order):
        if is_node(node, graph.nodes):
            visits.setdefault(node, []).append(step)
    _draw_edges(picture, graph, layout, shown, wrong, look, visits)
    for node, box in zip(graph.nodes, layout.nodes, strict=True):
        steps = visits.get(node, [])
        with picture.group(node=node):
            _frame(picture, box)
            if node in wrong.nodes:
                _frame(picture, box, "bad")
            elif steps or node in shown.nodes:
                _frame(picture, box, look, step=steps[0] if steps else None)
            if node in graph.goals:
                _frame(picture, Box(box.centre, box.size - 7 - 7j), "hollow", 11)
            lines = _lines(graph, shown, node)
            x, y = _xy(box.centre - _NOTE_HEIGHT / 2 * len(lines) * 1j)
            picture.text(x, y, label(node), "bold")
            for number, line in enumerate(lines, 1):
                picture.text(x, y + _NOTE_HEIGHT * number, line, "small")
            if steps:
                corner = box.centre + box.size.conjugate() / 2
                picture.badge(corner.real - 1, corner.imag - 2, steps)
    picture.key(
        graph.key,
        "round tags give the order" * bool(visits),
        "thick arrows: the edges used" * bool(shown.edges),
        "thick outlines: the nodes returned" * bool(shown.nodes),
        "dashed: where it goes wrong" * bool(wrong.nodes or wrong.edges),
    )
    return picture.svg()


def _draw_edges(
    picture: Picture,
    graph: _Graph,
    layout: Layout,
    shown: Marks,
    wrong: Marks,
    look: str,
    visits: dict[Any, list[int]],
) -> None:
    stroke = picture.arrow if graph.directed else picture.line
    # Of parallel edges, an answer can only mean the lightest.
    lightest = {e[:2]: i for i, e in sorted(enumerate(graph.edges), key=lambda each: -each[1][2])}
    for index, ((u, v, _), route) in enumerate(zip(graph.edges, layout.routes, strict=True)):
        ends = {(u, v), (u, v) if graph.directed else (v, u)} if lightest[u, v] == index else set()
        points = list(map(_xy, route))
        with picture.group(edge=index, from_=u, to=v):
            stroke(points, "bad" if ends & wrong.edges else "")
            if ends & shown.edges and not ends & wrong.edges:
                stroke(points, look, step=visits.get(v, [None])[0])
    if graph.weighted:
        for index, ((u, v, weight), box) in enumerate(zip(graph.edges, layout.labels, strict=True)):
            size = box.size.real, LABEL_HEIGHT
            picture.box(*_xy(box.centre), label(weight), "bare", size, edge=index, from_=u, to=v)


def _description(graph: _Graph, shown: Marks, title: str) -> str:
    edges = [
        f"{label(u)} to {label(v)}{f' at {label(weight)}' * graph.weighted}"
        for u, v, weight in graph.edges
    ]
    nodes = [" ".join([label(node), *_lines(graph, shown, node)]) for node in graph.nodes]
    order = f" Order: {', '.join(map(label, shown.order[:40]))}." if shown.order else ""
    parts = f"Nodes: {', '.join(nodes)}. Edges: {', '.join(edges) or 'none'}."
    return f"{title or 'A graph'}. {parts}{order}"
