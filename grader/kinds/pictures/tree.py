"""A game tree, with the leaves evaluated and the cuts made beside those due.

A leaf has `data-leaf`, its number from 0 at the left. Each node has `data-node` and the edge above
it `data-edge`: its path from the root, as in "r.0.2". A state may hold "values", those of the
inner nodes in pre-order, which are then written beside them.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from grader.kinds.kind import Scene
from grader.kinds.text import ordinal, show
from grader.kinds.tree import leaves

from .svg import Picture, label, text_width

MOST_LEAVES, MOST_LEVELS = 32, 12
_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ"
_LEVEL = 54
_HALF = 12


@dataclass
class _Node:
    path: str
    level: int
    x: float
    leaves: range
    children: list["_Node"]

    def walk(self) -> Iterator["_Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def _is_shallow(nested: Any, levels: int) -> bool:
    if not isinstance(nested, list):
        return True
    return levels > 1 and all(_is_shallow(child, levels - 1) for child in nested)


def _placed(nested: Any, pitch: float, path: str = "r", level: int = 0, first: int = 0) -> _Node:
    if not isinstance(nested, list):
        return _Node(path, level, first * pitch, range(first, first + 1), [])
    children: list[_Node] = []
    for index, child in enumerate(nested):
        start = children[-1].leaves.stop if children else first
        children.append(_placed(child, pitch, f"{path}.{index}", level + 1, start))
    span = range(first, children[-1].leaves.stop)
    return _Node(path, level, (children[0].x + children[-1].x) / 2, span, children)


def draw(scene: Scene) -> str:
    nested = scene.args[0]
    values = leaves(nested)
    if len(values) > MOST_LEAVES or not _is_shallow(nested, MOST_LEVELS):
        return ""
    known = (s["values"] for s in scene.states if isinstance(s, dict) and "values" in s)
    inner: list[Any] = next(known, [])
    widest = max(text_width(label(value)) for value in values)
    # Room beside each inner node for its value.
    root = _placed(nested, max(36, widest + (30 if inner else 18)))
    # Where only the root's value is asked for, any leaves may be evaluated in any order.
    searched = "step" in scene.at or isinstance(scene.expected, tuple)
    if not searched or scene.trace == scene.expected_trace:
        return _panel(scene, root, "", scene.trace if searched else None, "chosen", set(), inner)
    step = scene.at.get("step", len(scene.trace))
    wrong = {
        number
        for number in range(len(values))
        if scene.trace.count(number) != scene.expected_trace.count(number)
    } or {number for number in scene.trace[step : step + 1] if type(number) is int}
    return _panel(scene, root, "Your search", scene.trace, "chosen", wrong, []) + _panel(
        scene, root, "A right search", scene.expected_trace, "good", set(), inner
    )


def names_in(nested: Any) -> dict[str, str]:
    """By path: letters for up to 23 inner nodes, level by level, and L1, L2... for the leaves."""
    nodes = list(_placed(nested, 1).walk())
    inner = sorted((node for node in nodes if node.children), key=lambda node: node.level)
    names = {node.path: _LETTERS[number] for number, node in enumerate(inner)}
    return names | {n.path: f"L{n.leaves.start + 1}" for n in nodes if not n.children}


def draw_named(scene: Scene) -> str:
    """The bare tree. Each node, and the edge above it, has its name as `data-name`."""
    nested = scene.args[0]
    return _panel(scene, _placed(nested, 38), "", None, "", set(), [], names_in(nested))


def _panel(
    scene: Scene,
    root: _Node,
    title: str,
    trace: list[Any] | None,
    look: str,
    wrong: set[int],
    inner: list[Any],
    names: Mapping[str, str] = {},
) -> str:
    values = leaves(scene.args[0])
    visits: dict[int, list[int]] = {}
    for step, number in enumerate(trace or []):
        if type(number) is int and 0 <= number < len(values):
            visits.setdefault(number, []).append(step)
    in_order = (trace or []) == sorted(visits)
    evaluated = ", ".join(ordinal(number + 1) for number in visits) or "none"
    picture = Picture(
        f"{title or 'A game tree'}: {show(scene.args[0], 300)}, with MAX at the root."
        + f" Leaves evaluated: {evaluated}." * (trace is not None)
        + " Inner nodes are lettered level by level, and leaves run from L1." * bool(names),
        title,
    )

    def reached(node: _Node) -> bool:
        return trace is None or node is root or any(number in visits for number in node.leaves)

    nodes = list(root.walk())
    cuts = []
    for node in nodes:
        for child in node.children:
            with picture.group(edge=child.path, name=names.get(child.path)):
                cuts.append(_draw_edge(picture, node, child, reached(node), reached(child)))
    known = iter(inner)
    for node in nodes:
        x, y, number = node.x, node.level * _LEVEL, node.leaves.start
        name = names.get(node.path)
        if node.children:
            tip = _HALF if node.level % 2 else -_HALF
            corners = [(x, y + tip), (x - _HALF, y - tip * 0.7), (x + _HALF, y - tip * 0.7)]
            picture.polygon(corners, "" if reached(node) else "faint", node=node.path, name=name)
            if (value := next(known, name)) is not None:
                picture.text(x + _HALF + 1, y, label(value), "small bold", "start")
            continue
        text, steps = label(values[number]), visits.get(number)
        width = max(26, text_width(text) + 10)
        frame = x - width / 2, y - _HALF, width, 2 * _HALF
        with picture.group(node=node.path, leaf=number, name=name):
            picture.rect(*frame, "bad" if number in wrong else "" if reached(node) else "faint", 3)
            if steps:
                picture.rect(*frame, "bad" if number in wrong else look, 3, step=steps[0])
            picture.text(x, y, text, "bold" if steps else "" if reached(node) else "muted")
            if name or trace is not None:
                picture.text(x, y + _HALF + 10, name or ordinal(number + 1), "small muted")
            if steps and not in_order:
                picture.badge(x, y - _HALF - 9, steps)
    for level in sorted({node.level for node in nodes if node.children}):
        player = "MIN" if level % 2 else "MAX"
        left = -text_width(label(values[0])) / 2 - 20
        picture.text(left, level * _LEVEL, player, "small muted", "end")
    picture.key(
        "thick: evaluated" * bool(visits) + "   // cut" * any(cuts),
        "round tags give the order" * (bool(visits) and not in_order),
        "dashed: where the two differ" * bool(wrong),
        "bold: each node's right value" * bool(inner and root.children),
    )
    return picture.svg()


def _draw_edge(picture: Picture, node: _Node, child: _Node, open_: bool, reached: bool) -> bool:
    """Returns whether it is cut."""
    start = complex(node.x, node.level * _LEVEL + _HALF * (1 if node.level % 2 else 0.7))
    top = _HALF * (0.7 if child.children and child.level % 2 else 1)
    end = complex(child.x, child.level * _LEVEL - top)
    along = (end - start) / abs(end - start)
    picture.line([(start.real, start.imag), (end.real, end.imag)], "" if reached else "faint")
    for offset in (-2.5, 2.5) if open_ and not reached else ():
        middle = start + (end - start) * 0.6 + along * offset
        ends = middle + along * 8j, middle - along * 8j
        picture.line([(at.real, at.imag) for at in ends], "thick")
    return open_ and not reached
