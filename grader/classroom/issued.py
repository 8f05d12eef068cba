"""Who was given which instance of a question: the course's secret, and the record of each sheet.

An instance is made from the secret and the student's id, and then recorded. Marking uses the
record, so that no later change to a question or to the grader changes what a student was asked.
"""

import contextlib
import hashlib
import hmac
import json
import os
import secrets
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import click

from grader.errors import GraderError
from grader.exercise.archives import Unusable
from grader.exercise.by_hand.model import code_of
from grader.exercise.by_hand.typed import UnreadableAnswers, code_in
from grader.exercise.course import Course, QuestionUnit, Unit
from grader.exercise.submission import Submission

from .names import folded
from .roster import Person

FORMAT = 1
VARIABLE = "GRADER_ISSUED"


class Sheet(NamedTuple):
    ids: list[str]
    """The student's, the main one first."""
    instance: str


class Issued:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._indexes: dict[str, dict[str, list[Sheet]]] = {}

    @classmethod
    def of(cls, course: Course) -> "Issued":
        if chosen := os.environ.get(VARIABLE):
            return cls(Path(chosen))
        home = Path(click.get_app_dir("grader")) if course.is_builtin else course.root
        return cls(home / "issued")

    @property
    def has_secret(self) -> bool:
        return (self.folder / "secret").is_file()

    def _secret(self) -> bytes:
        path = self.folder / "secret"
        if not self.has_secret:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (self.folder / ".gitignore").write_text("*\n")
            with tempfile.NamedTemporaryFile("w", dir=self.folder) as draft:
                print(secrets.token_hex(32), file=draft, flush=True)
                with contextlib.suppress(FileExistsError):  # Another process was first.
                    os.link(draft.name, path)
        if not (secret := path.read_bytes().removeprefix(b"\xef\xbb\xbf").strip()):
            raise GraderError(f"{path} is empty. Copy it again from whoever made the sheets.")
        return secret

    def drawn(self, unit: QuestionUnit, student: str, repeat: int = 0) -> str:
        """The instance that the secret gives. `repeat` counts the student's earlier ones."""
        message = json.dumps([unit.name, folded(student), repeat]).encode()
        return unit.question.instance(hmac.digest(self._secret(), message, hashlib.sha256))

    def on_record(self, unit: Unit, ids: Iterable[str]) -> str | None:
        """By the first of a student's ids that belongs to just one sheet."""
        index = self._index(unit.name)
        found = (index.get(f"{kind} {folded(key)}", []) for key in ids for kind in ("id", "alias"))
        return next((sheets[0].instance for sheets in found if len(sheets) == 1), None)

    def issue(self, unit: QuestionUnit, people: Sequence[Person]) -> list[str]:
        """Each person's instance. It is on record before it is returned."""
        instances, lines = [], []
        for person in people:
            ids = [person.id, *sorted(person.keys - {person.id})]
            if not (instance := self.on_record(unit, ids)):
                instance = self.drawn(unit, person.id)
                lines.append(json.dumps({"format": FORMAT, "ids": ids, "instance": instance}))
            instances.append(instance)
        if lines:
            with open(self._path(unit.name), "a", encoding="utf-8") as record:
                record.write("".join(f"{line}\n" for line in lines))
                record.flush()
                os.fsync(record.fileno())
            del self._indexes[unit.name]
        return instances

    def attach(self, unit: Unit, work: Submission, ids: Sequence[str]) -> Submission:
        """Adds the instance to typed answers. Without `ids`, the sheet's code says whose it is.

        Raises Unusable sooner than let answers be marked against the wrong instance.
        """
        if not isinstance(unit, QuestionUnit):
            return work
        try:
            code = code_in(work.source)
        except UnreadableAnswers as error:
            raise Unusable(str(error)) from error
        own = self.on_record(unit, ids)
        if own and code in (None, code_of(own)):
            return replace(work, instance=own)
        if code and not own and self.has_secret:
            for instance in (self.drawn(unit, key) for key in ids):
                if code_of(instance) == code:
                    return replace(work, instance=instance)
        coded = self._index(unit.name).get(f"code {code}", [])
        if coded and not ids:
            return replace(work, instance=coded[0].instance)
        if own or coded:
            raise Unusable(f"These answers name sheet {code}, which was not issued to this id.")
        if not ids and not code:
            raise Unusable(
                "The answers need their sheet's code, in a line such as: sheet: 1234-5678"
            )
        raise Unusable(
            f"The sheet for these answers is not on record here. Staff: copy in the folder "
            f"`issued` of whoever ran grader sheets, or point {VARIABLE} at it."
        )

    def _path(self, question: str) -> Path:
        return self.folder / f"{question}.jsonl"

    def _index(self, question: str) -> dict[str, list[Sheet]]:
        if question not in self._indexes:
            index: dict[str, list[Sheet]] = {}
            for sheet in self._sheets(self._path(question)):
                main, *aliases = dict.fromkeys(map(folded, sheet.ids))
                code = f"code {code_of(sheet.instance)}"
                for key in (f"id {main}", code, *(f"alias {alias}" for alias in aliases)):
                    if sheet not in index.setdefault(key, []):
                        index[key].append(sheet)
            self._indexes[question] = index
        return self._indexes[question]

    def _sheets(self, path: Path) -> Iterable[Sheet]:
        for number, line in enumerate(path.read_bytes().splitlines() if path.exists() else [], 1):
            try:
                entry = json.loads(line)
                if entry["format"] != FORMAT:
                    raise GraderError(f"{path} is from a later release of grader. Upgrade first.")
                yield Sheet(entry["ids"], entry["instance"])
            except (ValueError, KeyError, TypeError) as error:
                raise GraderError(f"{path}, line {number} is damaged. Restore the file.") from error
