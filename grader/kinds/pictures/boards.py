"""Boards of marks or discs, with the squares that a move or a check points to."""

from collections.abc import Mapping, Sequence
from typing import Any

from grader.kinds.in_a_row import path_text, reached
from grader.kinds.kind import Scene
from grader.kinds.reversi import replay_match
from grader.kinds.text import count
from grader.runtime.inputs.in_a_row import Board
from grader.runtime.inputs.reversi import Position, as_square, position

from .svg import Picture

_CELL = 30
_LARGEST = 14
Notes = Mapping[tuple[int, int], tuple[str, str]]
"""By square, its look and what is written in it if it is empty."""


def _board(title: str, rows: Sequence[str], notes: Notes, *, numbered: bool = True) -> Picture:
    picture = Picture(f"{title}: {' / '.join(rows)}", title)
    squares = [(row, column) for row in range(len(rows)) for column in range(len(rows[0]))]
    # Outlined squares come last, so that no neighbour covers their edge.
    for row, column in sorted(squares, key=lambda square: bool(notes.get(square, [""])[0])):
        x, y, mark = column * _CELL, row * _CELL, rows[row][column]
        look, note = notes.get((row, column), ("", ""))
        picture.rect(x - _CELL / 2, y - _CELL / 2, _CELL, _CELL, look)
        if mark != ".":
            with picture.group("solid" if mark == "X" else ""):
                picture.circle(x, y, 11)
                picture.text(x, y, mark)
        elif note:
            picture.text(x, y, note, "" if look else "muted")
        if numbered and not row:
            picture.text(x, -_CELL + 3, str(column), "small muted")
        if numbered and not column:
            picture.text(-_CELL + 3, y, str(row), "small muted")
    return picture


def draw_marks(scene: Scene) -> str:
    rows, length = scene.args
    if max(len(rows), len(rows[0])) > _LARGEST:
        return ""
    return _board(f"Lines of {length}", rows, {}).svg()


def _move_in(answer: Any) -> Any:
    return answer[1] if isinstance(answer, (list, tuple)) and len(answer) == 2 else None


def _search_board(title: str, board: Board, theirs: Any = None, right: Any = None) -> Picture:
    """The square that each move would fill holds the move's number."""
    looks = [(theirs, "chosen", "Thick: your move"), (right, "good", "Thick: a best move")]
    if theirs is not None and right is not None:
        looks[0] = theirs, "bad", "Dashed: your move"
    cells = {} if board.status()[0] else board.cells()
    notes, key = {}, ["Numbers: the moves"] * bool(cells)
    for move, at in cells.items():
        look, meaning = next((each[1:] for each in looks if each[0] == move), ("", ""))
        notes[divmod(at, board.width + 1)] = look, str(move)
        key.append(meaning)
    picture = _board(title, board.text.split("/"), notes, numbered=False)
    picture.key(*key)
    return picture


def draw_search(scene: Scene) -> str:
    text, depth = scene.args
    board = Board(text)
    title = "The game is over" if board.status()[0] else f"{board.player} to move, depth {depth}"
    pictures = [_search_board(title, board, _move_in(scene.answer), scene.at.get("node"))]
    step = scene.at.get("step", len(scene.trace))
    for event in scene.trace[step : step + 1]:
        if later := reached(text, event):
            pictures.append(_search_board(f"You expanded {path_text(event)}", later))
    return "".join(picture.svg() for picture in pictures)


def _position(title: str, now: Position, answer: Any = None, right: Any = None) -> str:
    notes = dict.fromkeys(now.moves, ("", "+"))
    key = ["+: a legal move" if now.moves else "" if now.is_over else f"{now.player} must pass"]
    if right in notes:
        notes[right] = "good", "+"
        key.append("Thick: a best move")
    if square := as_square(answer):
        is_fine = square in now.moves and right is None
        notes[square] = "chosen" if is_fine else "bad", "+" * (square in now.moves)
        key.append(f"{'Thick' if is_fine else 'Dashed'}: your move")
    picture = _board(title, now.board, notes)
    picture.key(f"X has {count(now.count('X'), 'disc')}, and O has {now.count('O')}", *key)
    return picture.svg()


def draw_reversi(scene: Scene) -> str:
    task = scene.args[0]
    if not isinstance(task, dict):
        now = position(task)
        return _position(f"{now.player} to move", now, scene.answer, scene.at.get("node"))
    match = replay_match(task, scene.answer)
    if scene.answer is None or not match.not_won:
        return _position("The opening", position())
    shown = match.not_won[-1:] if match.fault else match.not_won[:3]
    return "".join(
        _position(f"{'End of game' if end.is_over else 'Game'} {number}: you are {side}", end)
        for number, side, end in shown
    )
