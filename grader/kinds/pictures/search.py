"""A search problem or a maze, with the student's expansions and path beside right ones."""

import itertools
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from grader.kinds.flaw import hashable
from grader.kinds.kind import Scene
from grader.kinds.search import Problem, is_grid, states_along

from . import graph
from .svg import Picture, label

Cell = tuple[int, int]
MOST_CELLS = 100
_SIDE = 46
_LONGEST_PLAN = 1000


def draw(scene: Scene) -> str:
    problem = scene.args[0]
    if "edges" not in problem:
        return ""
    h = next((arg for arg in scene.args[1:] if isinstance(arg, dict)), {})
    theirs, right = _path(problem, scene.answer), _path(problem, scene.expected)
    if not is_grid(problem):
        args = problem["edges"], problem["start"], problem["goals"], h
        as_graph = replace(scene, args=args, answer=theirs, expected=right, states=[])
        return graph.draw(as_graph, "costs", ("node", "nodes", "estimates"))
    costs = {cell: cost for out in problem["edges"].values() for cell, cost in out.items()}
    is_priced = set(costs.values()) - {1}
    texts = {
        cell: label(costs[cell]) if is_priced and cell in costs else "" for cell in problem["edges"]
    }
    for cell, letter in [(problem["start"], "S"), *((goal, "G") for goal in problem["goals"])]:
        texts[cell] = letter + texts[cell]
    size = max(row for row, _ in texts) + 1, max(column for _, column in texts) + 1
    wrong = hashable(scene.at.get("node"))
    mine, other = (hashable(scene.trace), theirs), (hashable(scene.expected_trace), right)
    key = "numbers: the cost of entering" * bool(is_priced)
    if mine == other:
        return _grid(size, texts, "", "chosen", *mine, wrong, key)
    return _grid(size, texts, "Yours", "chosen", *mine, wrong, key) + _grid(
        size, texts, "A right one", "good", *other
    )


def _path(problem: Problem, answer: Any) -> list[Any]:
    """From a (path, cost) pair, or a list of actions."""
    if isinstance(answer, tuple):
        return list(hashable(answer[0]))
    return states_along(problem, answer[:_LONGEST_PLAN]) if isinstance(answer, list) else []


def draw_maze(scene: Scene) -> str:
    rows = scene.args[0][0]
    texts = {
        (r, c): letter.strip(". ")
        for r, row in enumerate(rows)
        for c, letter in enumerate(row)
        if letter != "#"
    }
    return _grid((len(rows), len(rows[0])), texts, "", "", (), [], hashable(scene.at.get("node")))


def _centre(cell: Any) -> tuple[float, float]:
    return (cell[1] + 0.5) * _SIDE, (cell[0] + 0.5) * _SIDE


def _grid(
    size: Cell,
    texts: Mapping[Cell, str],
    title: str,
    look: str,
    order: tuple[Any, ...],
    path: list[Any],
    wrong: Any = None,
    key: str = "",
) -> str:
    """A cell that has no text is a wall."""
    if size[0] * size[1] > MOST_CELLS:
        return ""
    cells = list(itertools.product(*map(range, size)))
    walls = [cell for cell in cells if cell not in texts]
    picture = Picture(f"{title or 'A grid'}: {size[0]} by {size[1]}. Walls: {walls}.", title)
    visits = {cell: [i for i, each in enumerate(order) if each == cell] for cell in texts}
    for row, column in cells:
        frame = column * _SIDE, row * _SIDE, _SIDE, _SIDE
        picture.rect(*frame, "" if (row, column) in texts else "shaded")
    for axis, length in enumerate(size):
        for index in range(length):
            x, y = _centre((-0.7, index) if axis else (index, -0.7))
            picture.text(x, y, str(index), "small muted")
    if wrong in texts:
        picture.rect(wrong[1] * _SIDE + 2, wrong[0] * _SIDE + 2, _SIDE - 4, _SIDE - 4, "bad")
    for a, b in itertools.pairwise(cell for cell in path if cell in texts):
        start, end = (complex(*_centre(cell)) for cell in (a, b))
        ends = start + (end - start) * 0.27, start + (end - start) * 0.73
        picture.arrow([(at.real, at.imag) for at in ends], look)
    for cell, text in texts.items():
        x, y = _centre(cell)
        picture.text(x, y + 2, text, "bold")
        if visits[cell]:
            picture.badge(x - 12, y - 14, visits[cell])
    picture.key(
        key,
        "shaded: walls" * bool(walls),
        "round tags: the order of expansion" * any(visits.values()),
        "dashed: where it goes wrong" * (wrong in texts),
    )
    return picture.svg()
