"""What questions have in common: references to reuse, graphs that draw well, and tables."""

import functools
import random
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from grader.exercise.course import Course, builtin_root
from grader.kinds.pictures.svg import Picture, label

_LETTERS = "ABCDEFGHJKMNPQRSTUVW"


def reference(exercise: str, **conventions: Any) -> Any:
    """An exercise's `solution.py` as a module: the calling question's course's, else built in."""
    root = Path(sys._getframe(1).f_code.co_filename).parents[2]
    return _module(root, exercise, tuple(conventions.items()))


@functools.cache
def _module(root: Path, exercise: str, conventions: tuple[tuple[str, Any], ...]) -> ModuleType:
    is_own = (root / "reference" / exercise / "solution.py").is_file()
    unit = Course(root if is_own else builtin_root())[exercise]
    source = unit.solution(conventions=dict(conventions))
    module = ModuleType(exercise)
    exec(compile(source, unit.hidden / "solution.py", "exec", dont_inherit=True), vars(module))
    return module


def planar_edges(
    chance: random.Random, rows: int, columns: int, count: int
) -> tuple[list[str], list[tuple[str, str]]]:
    """A connected graph with `count` edges, on a grid of letters, so that no edges need cross.

    The nodes come column by column, and each edge runs from the earlier of its ends. Sort both
    before they are shown, or their order may give an answer away.
    """
    nodes = chance.sample(_LETTERS[: rows * columns], rows * columns)
    links = []
    for at in range(len(nodes)):
        below, beside = (at + 1) % rows > 0, at + rows < len(nodes)
        links += [(at, at + 1)] * below + [(at, at + rows)] * beside
        if below and beside:
            links.append(chance.choice([(at, at + rows + 1), (at + 1, at + rows)]))
    chance.shuffle(links)
    ends = {end: (start, end) for start, end in links}  # A way in to each: a spanning tree.
    spare = [link for link in links if ends[link[1]] != link]
    chosen = [*ends.values(), *spare][:count]
    return nodes, [(nodes[u], nodes[v]) for u, v in chosen]


def weighted_graph(
    nodes: Iterable[str], edges: Iterable[tuple[str, str, int]], *, directed: bool
) -> dict[str, dict[str, int]]:
    """{node: {successor: weight}}, all in alphabetical order."""
    arcs = [arc for u, v, w in edges for arc in [(u, v, w), (v, u, w)][: 2 - directed]]
    return {node: {v: w for u, v, w in sorted(arcs) if u == node} for node in sorted(nodes)}


def markdown_table(headings: Sequence[Any], rows: Iterable[Sequence[Any]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    cells = [[each if isinstance(each, str) else label(each) for each in line] for line in lines]
    return "".join(f"| {' | '.join(line)} |\n" for line in cells)


def row_picture(description: str, values: Sequence[Any], captions: Sequence[Any] = ()) -> str:
    """Boxes side by side. A click on one gives its value."""
    picture = Picture(description)
    for position, value in enumerate(values):
        text = label(value) if value != "" else ""
        picture.box(42 * position, 0, text, size=(42, 32), radius=0, node=value if text else None)
    for position, caption in enumerate(captions):
        picture.text(42 * position, 28, str(caption), "small muted")
    return picture.svg()
