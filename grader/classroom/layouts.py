"""How each LMS names the files in its download.

A layout takes the download's files, and yields a piece for each one that it can place.
"""

import contextlib
import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from grader.exercise.archives import MB, File, Unusable

from .roster import Person, Roster


@dataclass(frozen=True, slots=True)
class Sender:
    """Who handed something in, as the download has it: a student or a group."""

    id: str
    name: str = ""
    members: tuple[Person, ...] = ()


@dataclass(frozen=True, slots=True)
class Piece:
    source: File
    sender: Sender
    path: str | None
    """As the student had it. None for the LMS's own record of the attempt."""
    attempt: str = ""
    submitted: datetime | None = None
    late: bool = False
    reply_to: str = ""
    """What the name of a feedback file must start with."""


Layout = Callable[[Sequence[File], Roster | None], Iterator[Piece]]

_CANVAS_ANONYMOUS = re.compile(r"(LATE_)?anon_([A-Za-z0-9]+)_(\d+)_(.+)")
_CANVAS_TEXT = re.compile(r"(.+?)_(LATE_|late_)?(\d+)_((?:text|link)\.html)")
_MOODLE = re.compile(r"([^/_]*)(?:_(\d+))?_assignsubmission_([a-z]+)(_?/|_)(.*)", re.S)
_BLACKBOARD = re.compile(r"([^/]+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)", re.S)
_BRIGHTSPACE = re.compile(r"(\d+)-(\d+) - ([^/]+) - ([^/]*?\d{4}[^/]*?)(?:/| - )(.*)", re.S)
_BRIGHTSPACE_TIME = re.compile(r"(\w{3})\w*\.? (\d+), (\d{4}),? (\d\d?)[:_]?(\d\d)\s*([AP]M)", re.I)


def canvas(files: Sequence[File], roster: Roster | None) -> Iterator[Piece]:
    pieces = [piece for file in files if (piece := _canvas_piece(file, roster))]
    senders = {piece.sender for piece in pieces}
    # In ada_2026_01_sort.py and ben_2026_01_sort.py, the number is nobody's id.
    if len({sender.id for sender in senders}) == len(senders):
        yield from pieces


def _canvas_piece(file: File, roster: Roster | None) -> Piece | None:
    if found := _CANVAS_ANONYMOUS.fullmatch(file.path):
        late, who, attachment, path = found.groups()
        return Piece(file, Sender(who), path, late=bool(late), reply_to=f"anon_{who}_{attachment}")
    parts = file.path.partition("/")[0].split("_")
    places = [
        i for i in range(1, len(parts) - 2) if parts[i].isdecimal() and parts[i + 1].isdecimal()
    ]
    if not places:
        found = _CANVAS_TEXT.fullmatch(file.path)
        return found and Piece(file, Sender(found[3], found[1]), found[4], late=bool(found[2]))

    def likelihood(place: int) -> tuple[bool, bool, int]:
        """Names and file names may hold numbers too, but seldom as long as Canvas's."""
        is_known = bool(roster and roster.find(parts[place]))
        return parts[place - 1] == "LATE", is_known, min(map(len, parts[place : place + 2]))

    place = max(places, key=likelihood)
    is_late = place > 1 and parts[place - 1].upper() == "LATE"
    sender = Sender(parts[place], "_".join(parts[: place - is_late]))
    path = file.path[len("_".join(parts[: place + 2])) + 1 :]
    return Piece(file, sender, path, late=is_late, reply_to="_".join(parts[place : place + 2]))


def moodle(files: Sequence[File], roster: Roster | None) -> Iterator[Piece]:
    for file in files:
        if found := _MOODLE.fullmatch(file.path):
            name, number, plugin, _, path = found.groups()
            reply_to = file.path[: found.start(5)] if plugin == "file" else ""
            yield Piece(file, Sender(number or name, name), path, reply_to=reply_to)


def blackboard(files: Sequence[File], roster: Roster | None) -> Iterator[Piece]:
    matches = {file: found for file in files if (found := _BLACKBOARD.fullmatch(file.path))}
    receipts = {found.group(1, 2): _text(file) for file, found in matches.items() if not found[3]}
    headings = {start: text.partition("\n")[0] for (start, _), text in receipts.items()}
    starts = sorted({found[1] for found in matches.values()})
    title = os.path.commonprefix(starts).rpartition("_")[0]  # noqa: RUF071  They are not paths.
    for file, found in matches.items():
        start, moment, path = found.groups()
        receipt = receipts.get((start, moment), "")
        sender = Sender(start[len(title) :].lstrip("_"))
        named = re.match(r"\W*[^:\n]+: *(.*) \((.+)\)\s*$", headings.get(start, ""))
        if named and start.endswith(f"_{named[2]}"):
            sender = Sender(named[2], named[1])
        elif roster:
            endings = [start[i + 1 :] for i, letter in enumerate(start) if letter == "_"]
            sender = Sender(next(filter(roster.find, endings), sender.id))
        # Each stored name follows the line that gives the student's own.
        values = [line.partition(":")[2].strip() for line in receipt.splitlines()]
        if path and file.path in values[1:]:
            path = values[values.index(file.path, 1) - 1].rpartition("/")[2] or path
        with contextlib.suppress(ValueError):
            yield Piece(file, sender, path, moment, datetime.strptime(moment, "%Y-%m-%d-%H-%M-%S"))


def _text(receipt: File) -> str:
    try:
        return receipt.read(MB).decode(errors="replace")
    except Unusable:
        return ""


def brightspace(files: Sequence[File], roster: Roster | None) -> Iterator[Piece]:
    for file in files:
        if found := _BRIGHTSPACE.fullmatch(file.path):
            who, _, name, moment, path = found.groups()
            folder = file.path[: found.end(4)]
            piece = Piece(file, Sender(who, name), path, moment, reply_to=f"{folder} - ")
            if time := _BRIGHTSPACE_TIME.fullmatch(moment):
                with contextlib.suppress(ValueError):
                    submitted = datetime.strptime(" ".join(time.groups()), "%b %d %Y %I %M %p")
                    piece = replace(piece, submitted=submitted)
            yield piece
