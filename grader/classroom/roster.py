"""A class list, or an LMS's grade file, as a spreadsheet saves it. Ids stay text."""

import contextlib
import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from grader.errors import GraderError

from .names import folded, name_key, squashed, unique

Lms = Literal["Canvas", "Moodle", "Blackboard", "Brightspace", "Gradescope"]
MAX_ROSTER_BYTES = 50 << 20
_TITLE_ROWS = 30
_SEPARATORS = ",;\t|"
# Headings without their case, spaces and punctuation. The first that a file has gives the id.
_LOGINS = ("sisloginid", "username", "login", "loginid", "netid")
_EMAILS = ("email", "emailaddress", "mail")
_NAMES = ("name", "fullname", "studentname", "student")
_IDS = (
    *("identifier", "orgdefinedid", "id", "studentid", "sid", "studentnumber", "studentno"),
    *("idnumber", "sisuserid", "userid", *_LOGINS, *_EMAILS),
)
_GIVEN, _FAMILY = ("firstname", "givenname", "forename"), ("lastname", "surname", "familyname")
_GROUPS = ("group", "groupname", "team")
_KNOWN = {*_IDS, *_NAMES, *_GIVEN, *_FAMILY, *_GROUPS}
_SPOILT_NUMBER = re.compile(r"\d[.,]\d+E\+\d+", re.I)


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str = ""
    email: str = ""
    login: str = ""
    keys: frozenset[str] = frozenset()
    """Every id of theirs in the file."""
    group: str = ""
    row: int = -1


@dataclass(frozen=True)
class Roster:
    filename: str
    rows: list[list[str]]
    """From the headings down, as they were written."""
    separator: str
    encoding: str
    lms: Lms | None
    people: list[Person]

    @cached_property
    def _indexes(self) -> list[dict[str, Person | None]]:
        return [
            unique((folded(person.id), person) for person in self.people),
            unique((_loose(key), person) for person in self.people for key in person.keys),
            unique((name_key(person.name), person) for person in self.people if person.name),
        ]

    def find(self, key: str) -> Person | None:
        """By any id, login or address that only one person has."""
        return self._indexes[0].get(folded(key)) or self._indexes[1].get(_loose(key))

    def named(self, name: str) -> Person | None:
        return self._indexes[2].get(name_key(name))

    def cell(self, person: Person, heading: str) -> str:
        return _cells(self._headings, self.rows[person.row]).get(squashed(heading), "")

    @cached_property
    def _headings(self) -> list[str]:
        return list(map(squashed, self.rows[0]))


def _loose(key: str) -> str:
    """A spreadsheet that takes an id for a number drops its leading zeros, or adds ".0"."""
    number = re.fullmatch(r"0*(\d+)(\.0)?", key.strip())
    return number[1] if number else folded(key)


def read_roster(data: bytes, filename: str) -> Roster:
    if len(data) > MAX_ROSTER_BYTES:
        raise GraderError(f"{filename} is over the limit of {MAX_ROSTER_BYTES >> 20} MB.")
    encoding = json.detect_encoding(data)  # UTF-8, unless a byte-order mark says otherwise.
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        raise GraderError(f'{filename} is not UTF-8 text. Save it as "CSV UTF-8".') from error
    separator, top = _heading_row(text, filename)
    try:
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True))[
            top:
        ]
    except csv.Error as error:
        raise GraderError(
            f"{filename} cannot be read as a table: {error}. Check its quotes."
        ) from error
    lms = _lms_of(rows[0])
    people = _people(rows, lms, filename, top)
    if not people:
        raise GraderError(f"{filename} lists nobody under its headings.")
    return Roster(filename, rows, separator, encoding, lms, people)


def _heading_row(text: str, filename: str) -> tuple[str, int]:
    found = []
    for separator in _SEPARATORS:
        reader = csv.reader(io.StringIO(text[:200_000], newline=""), delimiter=separator)
        with contextlib.suppress(csv.Error):
            for number, row in zip(range(_TITLE_ROWS), reader, strict=False):
                headings = set(map(squashed, row))
                if headings & {*_IDS, *_NAMES}:
                    found.append((-len(headings & _KNOWN), number, -len(row), separator))
    if not found:
        raise GraderError(
            f"{filename} has no column headed ID, Student ID, Username, Email or Name. It must be "
            "a CSV file with headings, in English if an LMS wrote it."
        )
    _, number, _, separator = min(found, key=lambda each: each[:3])
    return separator, number


def _lms_of(row: list[str]) -> Lms | None:
    headings = set(map(squashed, row))
    if {"id", "section"} <= headings and headings & {"student", "lastname"}:
        return "Canvas"
    if {"identifier", "grade"} <= headings:
        return "Moodle"
    if headings & {"orgdefinedid", "endoflineindicator"}:
        return "Brightspace"
    has_column_ids = any(re.search(r"\|\d+\s*$", heading) for heading in row)
    if "username" in headings and (has_column_ids or headings & {"lastaccess", "availability"}):
        return "Blackboard"
    return None


def _cells(headings: list[str], row: list[str]) -> dict[str, str]:
    return {heading: cell.strip() for heading, cell in zip(headings, row, strict=False)}


def _people(rows: list[list[str]], lms: Lms | None, filename: str, top: int) -> list[Person]:
    headings = list(map(squashed, rows[0]))
    order = ("username",) if lms == "Blackboard" else ("id",) if lms == "Canvas" else _IDS
    id_columns = [each for each in order if each in headings] or _NAMES
    people: dict[str, Person] = {}
    for number, row in enumerate(rows[1:], 1):
        place = f"{filename}, row {top + number + 1}"
        if list(map(squashed, row)) == headings or not squashed("".join(row)):
            continue
        if "".join(row[len(headings) :]).strip():
            raise GraderError(f"{place} has more cells than there are headings. Mend its quotes.")
        person = _person(_cells(headings, row), lms, id_columns, number)
        if not person.id:
            if person.name and lms != "Canvas":  # Canvas has rows of points and of policies.
                raise GraderError(f"{place}: {person.name} has no id. Add one, or remove the row.")
            continue
        if _SPOILT_NUMBER.fullmatch(person.id):
            raise GraderError(
                f"{place}: a spreadsheet has rounded the id to {person.id}. Use the file as it "
                "was exported, or format that column as text."
            )
        first = people.setdefault(folded(person.id), person)
        if (first.name, first.keys) != (person.name, person.keys):
            raise GraderError(f"{place} repeats the id {person.id} of row {top + first.row + 1}.")
    return list(people.values())


def _person(cells: dict[str, str], lms: Lms | None, id_columns: Iterable[str], row: int) -> Person:
    def values(columns: Iterable[str]) -> Iterator[str]:
        for column in columns:
            if value := cells.get(column, "").removeprefix("#" * (lms == "Brightspace")):
                yield (
                    re.sub(r"^\D+(?=\d+$)", "", value) if column == "identifier" and lms else value
                )

    def first(columns: Iterable[str]) -> str:
        return next(values(columns), "")

    name = first(_NAMES) or f"{first(_GIVEN)} {first(_FAMILY)}".strip()
    keys = frozenset([*values(_IDS), *values(id_columns)])
    return Person(
        first(id_columns), name, first(_EMAILS), first(_LOGINS), keys, first(_GROUPS), row
    )
