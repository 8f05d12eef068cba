"""Finds each exercise's solution among the files that a student handed in."""

import contextlib
import re
import sys
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from grader.errors import AuthorError

from .archives import (
    MB,
    File,
    Unpacker,
    Unusable,
    check_files,
    folder_files,
    is_zip,
    on_disk,
)
from .course import Course, Unit
from .notebooks import notebook_source
from .submission import Submission

MAX_SOURCE_BYTES = 1 * MB
MAX_NOTEBOOK_BYTES = 30 * MB
MAX_SOURCES = 1000
MAX_READ_BYTES = 100 * MB
MAX_HELPER_BYTES = 5 * MB

# What browsers, file managers and Canvas add to a name that is taken.
_COPY = r"(?:-\d+| ?\(\d+\)| \d+|(?: -)? copy(?: \d+)?)"
_ENDING = re.compile(rf"(?:\.(py|ipynb|txt)|{_COPY})$", re.I)
_SET_ASIDE = re.compile(r"(^|/)(old|backups?|bak)/", re.I)
_IMPORT_LINE = re.compile(rb"^(?=.*import).*", re.M)


@lru_cache(maxsize=4096)
def split_name(name: str) -> tuple[str, str]:
    """`Name (1).PY.txt` is ("Name", "py"). The type is "" for any that cannot hold a solution."""
    stem, types = name[-255:].strip(), []
    while ending := _ENDING.search(stem):
        stem = stem[: ending.start()].rstrip()
        types += [ending[1].lower()] if ending[1] else []
    return stem, next((each for each in ("ipynb", "py", "txt") if each in types), "")


def label_of(name: str) -> tuple[str, bool]:
    """Equal for the ways of spelling one file's name."""
    stem, kind = split_name(name)
    return re.sub(r"[-_ ]", "", stem).casefold() if kind else "", kind == "txt"


@lru_cache(maxsize=8)
def _exercises_by_label(course: Course) -> dict[tuple[str, bool], str]:
    return {label_of(course[name].filename): name for name in course.names}


def _bare(source: bytes) -> list[bytes]:
    lines = source.removeprefix(b"\xef\xbb\xbf").splitlines()
    return [line.rstrip() for line in lines if line.strip() and not line.lstrip().startswith(b"#")]


def share_defined(unit: Unit, source: bytes) -> float:
    """How many of the exercise's functions the source seems to define, from 0 to 1."""
    if unit.by_hand:
        return 0
    with contextlib.suppress(AuthorError):
        functions = unit.exercise.functions.values()
        forms = [
            rf"{f.name} *[:=]" if f.mode == "constant" else rf"(def|class) +{f.name}\b"
            for f in functions
        ]
        source = source.removeprefix(b"\xef\xbb\xbf")
        return sum(bool(re.search(f"(?m)^{form}".encode(), source)) for form in forms) / len(forms)
    return 0


class Upload:
    """One student's files, with their zips opened."""

    def __init__(self, files: Sequence[File], course: Course | None = None) -> None:
        self._labels = _exercises_by_label(course) if course else {}
        self._course = course
        self._read: dict[File, Submission] = {}
        self._bytes_read = 0
        self.files: list[File] = []
        self.refusal: Unusable | None = None
        """Why some of it was not opened. What stands beside a refused zip is still graded."""
        try:
            check_files(files)
            self.files = [file for file in files if file.name and not is_zip(file)]
            unpacker = Unpacker()
            packed = [each for file in filter(is_zip, files) for each in unpacker.contents(file)]
            self.files += [file for file in packed if file.name]
        except Unusable as error:
            self.refusal = error

    @cached_property
    def _unclaimed(self) -> list[File]:
        return [file for file in self.files if label_of(file.name) not in self._labels]

    def exercises(self, *, prefer: Iterable[str] = ()) -> list[str]:
        """What it is work for: by the files' names or, failing that, by what they define."""
        named = {self._labels.get(label_of(file.name)) for file in self.files}
        if named - {None} or not self._course:
            return sorted(name for name in named if name)
        course, sources = self._course, []
        with contextlib.suppress(Unusable):
            sources = [each.source for each in self._readable(self._unclaimed).values()]
        for names in (prefer, course.programming):
            shares = {
                n: max((share_defined(course[n], s) for s in sources), default=0) for n in names
            }
            if best := max(shares.values(), default=0):
                return [name for name, share in shares.items() if share == best]
        return []

    def solution(self, unit: Unit, *, alone: bool, chosen: str = "") -> Submission | None:
        """With `alone`, no other exercise is due, so any lone file is the solution."""
        file = self._chosen(chosen) if chosen else self._choose(unit, alone=alone)
        return self.submission(file) if file else None

    def submission(self, file: File) -> Submission:
        main = self._load(file)
        helpers = self._helpers(file, main.source) if len(self.files) > 1 else {}
        return Submission(main.source, helpers, file.path, main.cells)

    def _chosen(self, path: str) -> File:
        for file in self.files:
            if file.path == path:
                return file
        raise self.refusal or Unusable(f"There is no {path} among: {listed(self.files)}.")

    def _choose(self, unit: Unit, *, alone: bool) -> File | None:
        label = label_of(unit.filename)
        named = [file for file in self.files if label_of(file.name) == label]
        if len(named) == len(self.files) == 1 and not self.refusal:
            return named[0]
        if len(named) > MAX_SOURCES:
            raise Unusable(f"There are more than {MAX_SOURCES:,} source files.")
        blank: tuple[list[bytes], ...] = ([], _bare(unit.stub))
        candidates = [file for file in named if _bare(self._load(file).source) not in blank]
        if not candidates:
            if self.refusal:
                raise self.refusal
            candidates = [
                file
                for file, each in self._readable(self._unclaimed).items()
                if share_defined(unit, each.source) and _bare(each.source) not in blank
            ]
        if not candidates and not named and alone:
            types = ("txt",) if label[1] else ("py", "ipynb")
            sources = [file for file in self.files if split_name(file.name)[1] in types]
            candidates = sources if set(sources) <= set(self._unclaimed) else []
        return self._only(unit, candidates) if candidates else next(iter(named), None)

    def _only(self, unit: Unit, files: list[File]) -> File:
        if len(files) > 1:
            files = [f for f in files if not _SET_ASIDE.search(f.path)] or files
            files = [f for f in files if share_defined(unit, self._load(f).source)] or files
            files.sort(key=lambda file: (file.name != unit.filename, len(file.path)))
            first = _bare(self._load(files[0]).source)
            if any(_bare(self._load(file).source) != first for file in files):
                raise Unusable(f"Several files could be the solution: {listed(files)}.")
        return files[0]

    def _readable(self, files: Iterable[File]) -> dict[File, Submission]:
        sources = [
            file
            for file in files
            if split_name(file.name)[1] in ("py", "ipynb")
            or ((split_name(file.name)[1] or "." not in file.name) and file.size < MAX_SOURCE_BYTES)
        ]
        if len(sources) > MAX_SOURCES:
            raise Unusable(f"There are more than {MAX_SOURCES:,} source files.")
        return {file: self._load(file) for file in sources}

    def _load(self, file: File) -> Submission:
        if file not in self._read:
            is_notebook = split_name(file.name)[1] == "ipynb"
            data = file.read(MAX_NOTEBOOK_BYTES if is_notebook else MAX_SOURCE_BYTES)
            self._bytes_read += len(data)
            if self._bytes_read > MAX_READ_BYTES:
                raise Unusable(f"The source files come to more than {MAX_READ_BYTES // MB} MB.")
            # Students rename one type of file to the other, so the content decides.
            is_json = data.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"{")
            if is_json and (is_notebook or b'"cell_type"' in data):
                source, cells = notebook_source(data, file.path, MAX_SOURCE_BYTES)
                self._read[file] = Submission(source, cells=cells)
            elif is_notebook and (b"def " not in data or len(data) > MAX_SOURCE_BYTES):
                raise Unusable(f"{file.path} is not a notebook that can be read. Save it again.")
            else:
                self._read[file] = Submission(data)
        return self._read[file]

    def _modules(self, main: File) -> dict[str, dict[str, File]]:
        """By top-level name, the files that `main` could import, the nearest folder's first."""
        modules: dict[str, dict[str, File]] = {}
        sources = [f for f in self.files if split_name(f.name)[1] == "py" and f is not main]
        sources.sort(key=lambda file: len(file.name), reverse=True)  # utils.py over utils-1.py
        folders = main.path.split("/")[:-1]
        for depth in [len(folders), len(folders) - 1][: len(folders) + 1]:
            prefix, here = (
                "".join(f"{part}/" for part in folders[:depth]),
                dict[str, dict[str, File]](),
            )
            for file in sources:
                if file.path.startswith(prefix):
                    path = file.path[len(prefix) : -len(file.name)] + split_name(file.name)[0]
                    top = path.partition("/")[0]
                    if depth == len(folders) or top not in sys.stdlib_module_names:
                        here.setdefault(top, {})[f"{path}.py"] = file
            modules = here | modules
        modules.pop("grader", None)  # The engine's copy in a handout.
        return modules

    def _helpers(self, main: File, source: bytes) -> dict[str, bytes]:
        """Only what is imported, so that a change to another file regrades nothing."""
        modules, helpers, unread, size = self._modules(main), {}, [source], 0
        while unread and modules:
            for name in sorted(modules.keys() & _imported(unread.pop())):
                for path, file in modules.pop(name).items():
                    helpers[path] = file.read(MAX_SOURCE_BYTES)
                    unread.append(helpers[path])
                    size += file.size
                    if size > MAX_HELPER_BYTES or len(helpers) > MAX_SOURCES:
                        raise Unusable(
                            f"The modules that {main.path} imports come to more than "
                            f"{MAX_HELPER_BYTES // MB} MB or {MAX_SOURCES:,} files."
                        )
        return helpers

    def strays(self, used: Iterable[str]) -> list[File]:
        """What may have been meant as a solution: with none found, any file; else archives."""
        used = set(used)
        left = [file for file in self._unclaimed if file.path not in used]
        if used or len(self._unclaimed) < len(self.files):
            return [
                f for f in left if f.name.lower().endswith((".rar", ".7z", ".gz", ".tar", ".tgz"))
            ]
        return left


def listed(files: Sequence[File], most: int = 8) -> str:
    more = f" and {len(files) - most:,} more" if len(files) > most else ""
    return ", ".join(file.path for file in files[:most]) + more


def _imported(source: bytes) -> set[str]:
    """Every word on a line that imports: more than enough, and no parser sees the source."""
    lines = b" ".join(_IMPORT_LINE.findall(source)).decode(errors="replace")
    return set(re.findall(r"\w+", lines))


def read_file(path: Path) -> Submission:
    """A source file or notebook on disk, with the modules beside it that it imports."""
    main = on_disk(path, path.name)
    files = {main.path: main}
    while True:
        submission = Upload(list(files.values())).submission(main)
        wanted = set().union(*map(_imported, [submission.source, *submission.helpers.values()]))
        known = len(files)
        for beside in path.parent.iterdir():
            stem, kind = split_name(beside.name)
            # The engine's own folder stands beside the stubs in a handout.
            if stem not in wanted or stem == "grader" or beside.is_symlink():
                continue
            if beside.is_dir():
                inside = [
                    f for f in folder_files(beside) if f.name.endswith(".py") and not f.problem
                ]
                files |= {f"{stem}/{f.path}": f.at(f"{stem}/{f.path}") for f in inside}
            elif kind == "py" and beside.is_file() and beside != path:
                files[beside.name] = on_disk(beside, beside.name)
        if len(files) == known:
            return submission
