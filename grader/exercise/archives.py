"""Folders and zips as lists of files. Nothing is unpacked to disk, and no link is followed."""

import contextlib
import io
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import IO

from grader.errors import GraderError

MB = 1 << 20
MAX_ZIP_BYTES = 200 * MB
MAX_UNPACKED_BYTES = 500 * MB
"""For one student's archives together, leaving out virtual environments and other clutter."""
MAX_ENTRIES = 100_000
MAX_ZIPS = 100
MAX_NESTING = 3
MAX_PATH = 1000

_CLUTTER = {"__MACOSX", "__pycache__", "site-packages", "node_modules", "Thumbs.db", "desktop.ini"}
_ENVIRONMENT_MARKS = {"pyvenv.cfg", "conda-meta"}
_ENVIRONMENT_PARTS = {
    "bin",
    "scripts",
    "lib",
    "lib64",
    "include",
    "share",
    "etc",
    "dlls",
    "library",
}
_ESCAPE = re.compile(r"^/|^[A-Za-z]:/|(^|/)\.\.(/|$)")
_UTF8_FLAG, _ENCRYPTED_FLAG = 0x800, 0x1
# All that zipfile raises for a damaged archive.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError),
    *(ValueError, OverflowError, RuntimeError),
)


class Unusable(GraderError):
    """Work that cannot be graded as it was handed in. It needs a person, and is never a zero."""


@dataclass(frozen=True, slots=True)
class File:
    path: str
    """Relative, with forward slashes. A folder's ends with one."""
    size: int
    open: Callable[[], IO[bytes]]
    problem: str = ""
    """Why the work that holds it is refused."""

    @classmethod
    def of(cls, path: str, data: bytes) -> "File":
        return cls(_printable(path), len(data), partial(io.BytesIO, data))

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    def at(self, path: str) -> "File":
        return File(path, self.size, self.open, self.problem)

    def read(self, limit: int) -> bytes:
        if self.problem:
            raise Unusable(f"{self.path} {self.problem}.")
        if self.size > limit:
            raise Unusable(f"{self.path} is over the limit of {limit // MB} MB for its type.")
        whole = io.BytesIO()
        try:
            with self.open() as stream:
                # In pieces, since an archive may lie about a size.
                while whole.tell() <= self.size and (piece := stream.read(min(self.size + 1, MB))):
                    whole.write(piece)
        except _DAMAGE as error:
            cause = getattr(error, "strerror", None) or error
            raise Unusable(f"{self.path} cannot be read: {cause}.") from error
        if whole.tell() > self.size:
            raise Unusable(f"{self.path} changed while it was being read.")
        return whole.getvalue()


def _printable(name: str) -> str:
    return name.encode(errors="backslashreplace").decode()


def _is_clutter(name: str) -> bool:
    return name in _CLUTTER or (name.startswith(".") and name != "..")


def on_disk(path: str | Path, name: str) -> File:
    return File(_printable(name), os.stat(path).st_size, lambda: Path(path).open("rb"))


def folder_files(root: Path, leave_out: Collection[Path] = ()) -> list[File]:
    skipped = {str(path.resolve()) for path in leave_out}
    files: list[File] = []
    folders = [(str(root.resolve()), "")]
    while folders:
        folder, prefix = folders.pop()
        try:
            entries = list(os.scandir(folder))
        except OSError as error:
            if not prefix:
                raise
            files.append(File(prefix[:-1], 0, io.BytesIO, f"cannot be read: {error.strerror}"))
            continue
        is_environment = any(entry.name in _ENVIRONMENT_MARKS for entry in entries)
        before = len(files) + len(folders)
        for entry in entries:
            path = prefix + _printable(entry.name)
            if _is_clutter(entry.name) or entry.path in skipped:
                continue
            if is_environment and entry.name.lower() in _ENVIRONMENT_PARTS | _ENVIRONMENT_MARKS:
                continue
            if entry.is_dir(follow_symlinks=False):
                folders.append((entry.path, path + "/"))
            elif entry.is_file(follow_symlinks=False):
                files.append(on_disk(entry.path, path))
            else:
                files.append(File(path, 0, io.BytesIO, "is a link or a device, not a file"))
        if prefix and before == len(files) + len(folders):
            files.append(File(prefix, 0, io.BytesIO))
    return sorted(files, key=lambda file: file.path)


def open_zip(source: Path | IO[bytes], name: str) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(source)
    except _DAMAGE as error:
        raise Unusable(f"{name} is not a zip that can be read: {error}.") from error


def zip_files(archive: zipfile.ZipFile) -> list[File]:
    files = [_member(archive, info) for info in archive.infolist()]
    marked = [file.path.partition("/conda-meta/") for file in files]
    environments = {folder + "/" for folder, found, _ in marked if found}
    environments |= {f.path.removesuffix(f.name) for f in files if f.name == "pyvenv.cfg"}
    kept = [f for f in files if _ESCAPE.search(f.path) or not _in_clutter(f.path, environments)]
    return sorted((file for file in kept if file.path), key=lambda file: file.path)


def _in_clutter(path: str, environments: set[str]) -> bool:
    folder = ""
    for part in path.split("/"):
        if _is_clutter(part) or part in _ENVIRONMENT_MARKS:
            return True
        if environments:
            if part.lower() in _ENVIRONMENT_PARTS and folder in environments:
                return True
            folder += part + "/"
    return False


def _member(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> File:
    path = info.filename
    if not (path.isascii() or info.flag_bits & _UTF8_FLAG):
        with contextlib.suppress(UnicodeError):  # macOS writes UTF-8 names without the flag.
            path = path.encode("cp437").decode()
    path = re.sub(r"(?<![^/])(\./)+|(?<=/)/+", "", path.replace("\\", "/"))
    problem = ""
    if path == "/":
        path = ""
    elif len(path) > MAX_PATH:
        path, problem = path[:MAX_PATH] + "…", f"has a path of over {MAX_PATH:,} characters"
    elif _ESCAPE.search(path):
        problem = "points outside its folder"
    elif stat.S_ISLNK(info.external_attr >> 16):
        problem = "is a link, not a file"
    elif info.flag_bits & _ENCRYPTED_FLAG:
        problem = "needs a password"
    elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # zipfile cannot unpack the other methods a piece at a time.
        problem = "is compressed by a method other than the usual Deflate"
    return File(path, info.file_size, partial(archive.open, info), problem)


def is_zip(file: File) -> bool:
    return file.path.lower().endswith(".zip")


def check_files(files: Iterable[File]) -> None:
    for file in files:
        if file.problem:
            raise Unusable(f"{file.path} {file.problem}.")


class Unpacker:
    """Lists what one student's zips hold, within limits that they share."""

    def __init__(self) -> None:
        self._zips = self._entries = self._bytes = 0

    def contents(self, file: File, depth: int = 1) -> Iterator[File]:
        """Each path starts with the zip's own, as if that were a folder."""
        self._zips += 1
        self._bytes += file.size * (depth == 1)
        if depth > MAX_NESTING:
            raise Unusable(f"{file.path} is nested in more than {MAX_NESTING} zips.")
        if self._zips > MAX_ZIPS:
            raise Unusable(f"There are more than {MAX_ZIPS} zips.")
        self._check_size(file)
        data = file.read(MAX_ZIP_BYTES)
        # Counted by their signature, since reading a huge directory is itself slow.
        self._entries += data.count(b"PK\x01\x02")
        if self._entries > MAX_ENTRIES:
            raise Unusable(f"{file.path} holds more than {MAX_ENTRIES:,} files.")
        members = zip_files(open_zip(io.BytesIO(data), file.path))
        members = [replace(member, path=f"{file.path}/{member.path}") for member in members]
        check_files(members)
        self._bytes += sum(member.size for member in members)
        self._check_size(file)
        for member in members:
            yield from self.contents(member, depth + 1) if is_zip(member) else [member]

    def _check_size(self, file: File) -> None:
        if self._bytes > MAX_UNPACKED_BYTES:
            raise Unusable(f"{file.path} unpacks to more than {MAX_UNPACKED_BYTES // MB} MB.")
