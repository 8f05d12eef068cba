"""Lists of items, and the binary trees that sort them."""

from collections.abc import Iterator
from typing import Any

from grader.kinds.kind import Scene
from grader.kinds.text import show

from .svg import Picture, label, text_width

MOST_ITEMS = 24
_ROW, _LEVEL = 38, 42


def draw(scene: Scene) -> str:
    rows = [("Given", items) for items in scene.args]
    trees = ""
    if isinstance(scene.expected, list) and isinstance(scene.answer, list):
        rows += [("Yours", scene.answer), ("Right", scene.expected)]
    elif isinstance(scene.expected, tuple):
        trees = _tree("Yours", scene.answer) + _tree("The right one", scene.expected)
    return _rows(rows, scene.expected) + trees


def draw_tree(scene: Scene) -> str:
    return _tree("", scene.args[0])


def _rows(rows: list[tuple[str, list[Any]]], expected: Any) -> str:
    if any(len(items) > MOST_ITEMS for _, items in rows):
        return ""
    picture = Picture(" ".join(f"{title}: {show(items, 200)}." for title, items in rows))
    width = 12 + max((text_width(label(item)) for _, items in rows for item in items), default=0)
    width, differs = max(30, width), False
    for row, (title, items) in enumerate(rows):
        picture.text(-width / 2 - 8, row * _ROW, title, "small muted", "end")
        for place, item in enumerate(items):
            is_wrong = title == "Yours" and [item] != expected[place : place + 1]
            differs |= is_wrong
            picture.box(place * (width + 4), row * _ROW, label(item), "bad" * is_wrong, (width, 26))
    picture.key("dashed: out of place" * differs)
    return picture.svg()


def _is_node(tree: Any) -> bool:
    return isinstance(tree, (tuple, list)) and len(tree) == 3


def _in_order(tree: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    if _is_node(tree) and len(path) <= MOST_ITEMS:
        yield from _in_order(tree[0], f"{path}l")
        yield path, tree[1]
        yield from _in_order(tree[2], f"{path}r")


def _tree(title: str, tree: Any) -> str:
    keys = dict(_in_order(tree))
    if not 0 < len(keys) <= MOST_ITEMS:
        return ""
    picture = Picture(f"{title or 'A tree'}, as (left, key, right): {show(tree, 300)}.", title)
    pitch = max(32, 14 + max(text_width(label(key)) for key in keys.values()))
    places = {path: (index * pitch, len(path) * _LEVEL) for index, path in enumerate(keys)}
    for path in filter(None, keys):
        picture.line([places[path[:-1]], places[path]])
    for path, key in keys.items():
        picture.box(*places[path], label(key), radius=13)
    return picture.svg()
