"""A batch's folder, and the record in it that lets a run carry on and spare edited files."""

import contextlib
import hashlib
import itertools
import os
import sqlite3
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, NamedTuple

from grader.errors import GraderError

_FORMAT = 1
_SCHEMA = f"""
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    BEGIN EXCLUSIVE;
    CREATE TABLE IF NOT EXISTS results (
        student, exercise, inputs, report, json, text, PRIMARY KEY (student, exercise));
    CREATE TABLE IF NOT EXISTS marks (student, exercise, mark, PRIMARY KEY (student, exercise));
    CREATE TABLE IF NOT EXISTS written (digest PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS settings (name PRIMARY KEY, value);
    PRAGMA user_version = {_FORMAT};
    COMMIT;
"""
RESULTS = "results.jsonl"
Key = tuple[str, str]
"""A student and an exercise."""


class Stored(NamedTuple):
    inputs: str
    """A digest of all that the result depends on. Empty if it is to be tried again."""
    report: str | None
    json: str
    text: str = ""


@contextlib.contextmanager
def open_output(root: Path) -> Iterator["Output"]:
    state = root / ".grader"
    state.mkdir(parents=True, exist_ok=True)
    try:
        with contextlib.closing(sqlite3.connect(state / "record.db", timeout=1)) as database:
            if database.execute("PRAGMA user_version").fetchone()[0] > _FORMAT:
                raise GraderError(f"{root} was written by a later version of grader. Upgrade.")
            database.executescript(_SCHEMA)
            with contextlib.closing(Output(root, database)) as output:
                yield output
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise GraderError(f"Another batch is writing to {root}.") from error
        raise GraderError(
            f"The record in {state} cannot be kept: {error}. If the disk is full, make room and "
            "run this again: what is graded is kept."
        ) from error


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:16]


def _file_digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()[:16]


def _line_digest(line: bytes) -> bytes:
    return _digest(line.rstrip(b"\n"))


class Output:
    """Everything that we write is recorded first, by its digest. Any other content is an edit."""

    def __init__(self, root: Path, database: sqlite3.Connection) -> None:
        self.root = root
        self.spared: dict[str, str] = {}
        """Each edited file, and the name under which ours stands beside it."""
        self.draft = root / ".grader" / "draft"
        self._database = database
        self._lines: IO[bytes] | None = None

    def close(self) -> None:
        if self._lines:
            with contextlib.suppress(OSError):
                self._lines.close()

    def _is_ours(self, digest: bytes) -> bool:
        return bool(
            self._database.execute("SELECT 1 FROM written WHERE digest = ?", [digest]).fetchone()
        )

    def _claim(self, *digests: bytes) -> None:
        with self._database:
            self._database.executemany("INSERT OR IGNORE INTO written VALUES (?)", zip(digests))

    def _is_edited(self, path: Path) -> bool:
        if path.suffix != ".jsonl":
            return not self._is_ours(_file_digest(path))
        with path.open("rb") as lines:  # A kill may have cut the last line short.
            whole = (line for line in lines if line.endswith((b"\n", b"}")))
            return not all(self._is_ours(_line_digest(line)) for line in whole)

    def free_name(self, name: str) -> str:
        """`name`, unless somebody has edited the file of that name."""
        stem, dot, suffix = name.rpartition(".")
        others = (f"{stem}.new{number or ''}{dot}{suffix}" for number in itertools.count())
        for candidate in itertools.chain([name], others):
            path = self.root / candidate
            if not (path.exists() and self._is_edited(path)):
                break
        if candidate != name:
            self.spared[name] = candidate
        return candidate

    def write(self, name: str, data: bytes) -> str:
        """Returns the name that it got."""
        self.draft.write_bytes(data)
        return self.publish(self.free_name(name), _digest(data))

    def publish(self, name: str, digest: bytes | None = None) -> str:
        """Moves `draft` to a free name."""
        self._claim(digest or _file_digest(self.draft))
        self._move_draft(name)
        return name

    def _move_draft(self, name: str) -> None:
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        os.replace(self.draft, self.root / name)

    def remove(self, name: str) -> None:
        path = self.root / name
        if path.exists() and not self._is_edited(path):
            path.unlink()

    def stored(self, key: Key) -> Stored | None:
        query = "SELECT inputs, report, json, text FROM results WHERE student = ? AND exercise = ?"
        row = self._database.execute(query, key).fetchone()
        return Stored(*row) if row else None

    def store(self, key: Key, result: Stored, html: str | None) -> None:
        """A result is recorded only once its report is in place."""
        if html is not None and result.report:
            data = html.encode()
            self.draft.write_bytes(data)
            self.publish(result.report, _digest(data))
        self._database.execute("REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?)", [*key, *result])
        self._claim(_digest(result.json.encode()))

    def announce(self, result: Stored) -> None:
        """Adds a stored result's line to `results.jsonl`, which each run starts afresh."""
        if not self._lines:
            self._lines = (self.root / self.free_name(RESULTS)).open("wb")
        self._lines.write(result.json.encode() + b"\n")
        self._lines.flush()

    def put_in_order(self, keys: Iterable[Key]) -> None:
        """So that `results.jsonl` does not depend on which worker was quicker."""
        self.close()
        with self.draft.open("wb") as lines:
            lines.writelines(s.json.encode() + b"\n" for s in map(self.stored, keys) if s)
        self._move_draft(self.free_name(RESULTS))

    def last_marks(self) -> dict[Key, str]:
        """As of the last run that finished."""
        return {(s, e): mark for s, e, mark in self._database.execute("SELECT * FROM marks")}

    def finish(self, marks: dict[Key, str]) -> None:
        with self._database:
            self._database.execute("DELETE FROM marks")
            rows = ((*key, mark) for key, mark in marks.items())
            self._database.executemany("INSERT INTO marks VALUES (?, ?, ?)", rows)

    def remembered(self, name: str, value: str | None) -> str | None:
        """`value`, which is kept for later runs, or else the last one given."""
        if value:
            with self._database:
                self._database.execute("REPLACE INTO settings VALUES (?, ?)", [name, value])
        row = self._database.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
        return str(row[0]) if row else None
