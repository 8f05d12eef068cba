"""Chessboards with a knight or with queens on them."""

from collections.abc import Mapping

from grader.kinds.kind import Scene
from grader.kinds.knights import Square
from grader.kinds.queens import outlook

from .svg import Picture, Point

_SIDE = 30
_LONGEST_SIDE = 12
Marks = Mapping[Square, tuple[str, str]]
"""By square, a text and its look."""


def _centre(square: Square) -> Point:
    return (square[1] + 0.5) * _SIDE, (square[0] + 0.5) * _SIDE


def _board(rows: int, columns: int, marks: Marks, title: str, *key: str) -> str:
    if max(rows, columns) > _LONGEST_SIDE:
        return ""
    picture = Picture(f"{title}: a board of {rows} by {columns} squares", title)
    for column in range(columns):
        picture.text(_centre((0, column))[0], -10, str(column), "small muted")
    for row in range(rows):
        picture.text(-6, _centre((row, 0))[1], str(row), "small muted", "end")
        for column in range(columns):
            look = "shaded bare" if (row + column) % 2 else "bare"
            picture.rect(column * _SIDE, row * _SIDE, _SIDE, _SIDE, look)
    picture.rect(0, 0, columns * _SIDE, rows * _SIDE, "hollow")
    for (row, column), (text, look) in marks.items():
        if not (0 <= row < rows and 0 <= column < columns):
            continue
        if look:
            picture.box(*_centre((row, column)), text, look, (_SIDE - 6, _SIDE - 6))
        else:
            picture.text(*_centre((row, column)), text)
    picture.key(*key)
    return picture.svg()


def draw_range(scene: Scene) -> str:
    rows, columns, start, _ = scene.args
    theirs, right = scene.answer or set(), scene.expected or set()
    marks = {
        **dict.fromkeys(theirs & right, ("•", "")),
        start: ("K", "solid"),
        **dict.fromkeys(theirs - right, ("×", "bad")),
        **dict.fromkeys(right - theirs, ("?", "chosen")),
    }
    meanings = {"K": "the knight", "•": "rightly in your set", "×": "out of reach", "?": "missing"}
    used = {text for text, _ in marks.values()}
    key = [f"{text} {meaning}" for text, meaning in meanings.items() if text in used]
    return _board(rows, columns, marks, f"From {start}", *key)


def _numbered(tour: list[Square]) -> dict[Square, tuple[str, str]]:
    return {square: (str(step + 1), "" if step else "solid") for step, square in enumerate(tour)}


def draw_tour(scene: Scene) -> str:
    rows, columns, start = scene.args
    boards = []
    if scene.answer:
        (wrong,) = scene.at.get("path", [len(scene.answer)])
        marks = _numbered(scene.answer[:wrong])
        marks |= dict.fromkeys(scene.answer[wrong : wrong + 1], (str(wrong + 1), "bad"))
        key = f"Square {wrong + 1} breaks a rule." if "path" in scene.at else ""
        boards.append(_board(rows, columns, marks, "Your tour", key))
    if scene.expected:
        boards.append(_board(rows, columns, _numbered(scene.expected), "A right tour"))
    return "".join(boards) or _board(rows, columns, {start: ("K", "solid")}, f"From {start}")


def draw_queens(scene: Scene) -> str:
    """Where a check points at a board, each free square shows what moving there would leave."""
    board = scene.at.get("board", scene.args[0])
    if not isinstance(board, tuple):
        return ""
    marks = {(row, column): ("Q", "solid") for column, row in enumerate(board)}
    if "board" not in scene.at:
        return _board(len(board), len(board), marks, "board")
    view = outlook(board)
    for square, pairs in view.after.items():
        best = "good" if pairs == view.best < view.pairs else ""
        marks[square] = str(pairs), "bad" if square == scene.at.get("square") else best
    key = [
        "Number: pairs left if the column's",
        "queen moves there.",
        "Solid frame: a best move." * (view.best < view.pairs),
        "Dashed frame: your move." * ("square" in scene.at),
    ]
    return _board(len(board), len(board), marks, f"Attacking pairs: {view.pairs}", *key)
