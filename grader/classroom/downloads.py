"""A class's work, zipped or unpacked, as each sender's latest attempt."""

import contextlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from grader.errors import GraderError
from grader.exercise.archives import File, folder_files, is_zip, open_zip, zip_files
from grader.exercise.course import Course
from grader.exercise.upload import label_of, split_name

from . import layouts
from .gradescope_export import gradescope
from .layouts import Layout, Piece, Sender
from .roster import Lms, Roster

_LAYOUTS: dict[Lms, Layout] = {
    "Gradescope": gradescope,
    "Moodle": layouts.moodle,
    "Blackboard": layouts.blackboard,
    "Brightspace": layouts.brightspace,
    "Canvas": layouts.canvas,
}
_LMS_OWN_FILES = ("index.html", "submission_metadata.yml")


@dataclass(frozen=True, slots=True)
class Handin:
    sender: Sender
    files: list[File]
    submitted: datetime | None = None
    late: bool = False
    attempts: int = 1
    reply_to: tuple[tuple[str, str], ...] = ()
    """For each of the student's files, its path and the start of a feedback file's name."""
    problem: str = ""


@dataclass(frozen=True)
class Download:
    lms: Lms | None
    handins: list[Handin]
    strays: list[str]
    """Files that are nobody's."""


@contextlib.contextmanager
def open_download(
    path: Path, course: Course, roster: Roster | None = None, leave_out: Collection[Path] = ()
) -> Iterator[Download]:
    """A zip's files can be read only while it is open."""
    with contextlib.ExitStack() as stack:
        if path.is_dir():
            files = folder_files(path, leave_out)
        else:
            files = zip_files(stack.enter_context(open_zip(path, str(path))))
        download = read_download(files, course, roster)
        if not download.handins:
            raise GraderError(
                f"{path} holds nobody's work. It must be an LMS's download, or hold a folder for "
                "each student, as in STUDENT/NAME.py."
            )
        yield download


def read_download(files: list[File], course: Course, roster: Roster | None = None) -> Download:
    lms, pieces, files = _recognised(files, roster) or (None, *_plain(files, course, roster))
    by_sender: dict[Sender, list[Piece]] = {}
    firsts: dict[tuple[str, str], Sender] = {}
    for piece in pieces:
        # In Moodle a team may have a participant's number. Elsewhere an id is enough.
        key = piece.sender.id, piece.sender.name * (lms == "Moodle")
        by_sender.setdefault(firsts.setdefault(key, piece.sender), []).append(piece)
    placed = {piece.source.path for piece in pieces} | set(_LMS_OWN_FILES if lms else ())
    strays = [file.path for file in files if file.name and file.path not in placed]
    return Download(lms, [_latest(*each) for each in by_sender.items()], strays)


def _inside_wrapper(files: list[File]) -> tuple[str, list[File]]:
    """The one folder that holds every file, and the files as seen from there."""
    tops = {file.path.partition("/")[:2] for file in files if not file.problem}
    if len(tops) != 1 or not (top := "".join(tops.pop())).endswith("/"):
        return "", []
    return top[:-1], [file.at(file.path.removeprefix(top)) for file in files if file.path != top]


def _recognised(
    files: list[File], roster: Roster | None
) -> tuple[Lms, list[Piece], list[File]] | None:
    while files:
        entries = {file.path.partition("/")[0] for file in files} - set(_LMS_OWN_FILES)
        for lms, layout in _LAYOUTS.items():
            pieces = list(layout(files, roster))
            placed = {piece.source.path.partition("/")[0] for piece in pieces}
            if pieces and (lms != "Canvas" or 2 * len(placed) >= len(entries)):
                return lms, pieces, files
        files = _inside_wrapper(files)[1]
    return None


def _plain(
    files: list[File], course: Course, roster: Roster | None
) -> tuple[list[Piece], list[File]]:
    labels = {label_of(course[name].filename) for name in course.names}
    files = _unwrapped(files, labels, roster)
    has_folders = any("/" in file.path and not file.problem for file in files)
    pieces = []
    for file in files:
        folder, slash, path = file.path.partition("/")
        stem, kind = split_name(file.path)
        if slash and folder not in ("", ".."):
            pieces.append(Piece(file, Sender(folder), path))
        elif not slash and is_zip(file):
            pieces.append(Piece(file, Sender(file.path[:-4]), file.path))
        elif not has_folders and kind in ("py", "ipynb") and label_of(file.path) not in labels:
            pieces.append(Piece(file, Sender(stem), file.path))
    return pieces, files


def _unwrapped(
    files: list[File], labels: Collection[tuple[str, bool]], roster: Roster | None
) -> list[File]:
    """A lone folder is a student's, unless it holds several students' folders."""
    top, inside = _inside_wrapper(files)
    if not top or (roster and roster.find(top)):
        return files
    if any("/" not in file.path and label_of(file.name) in labels for file in inside):
        return files
    inside = _unwrapped(inside, labels, roster)
    holders = {file.path.partition("/")[0] for file in inside if _is_work(file)}
    holders = {name for name in holders if label_of(f"{name}.py") not in labels}
    is_class = len(holders) > 1 or bool(roster and any(map(roster.find, holders)))
    return inside if is_class else files


def _is_work(file: File) -> bool:
    return is_zip(file) or ("/" in file.path and bool(split_name(file.name)[1]))


def _latest(sender: Sender, pieces: Sequence[Piece]) -> Handin:
    attempts = {piece.attempt: piece.submitted for piece in pieces}
    times = [time for time in attempts.values() if time]
    if len(attempts) > max(1, len(times)):
        problem = f"It is not clear which attempt is the latest: {'; '.join(attempts)}."
        return Handin(sender, [], attempts=len(attempts), problem=problem)
    last = max(times, default=None)
    pieces = [piece for piece in pieces if piece.submitted == last]
    return Handin(
        sender,
        [piece.source.at(piece.path) for piece in pieces if piece.path],
        last,
        any(piece.late for piece in pieces),
        len(attempts),
        tuple((piece.path or "", piece.reply_to) for piece in pieces if piece.reply_to),
    )
