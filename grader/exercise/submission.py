"""A student's work on one exercise, ready to run."""

import hashlib
import importlib.util
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Submission:
    source: bytes
    """The main file, undecoded, so that Python reads it as it would on the student's machine."""
    helpers: Mapping[str, bytes] = field(default_factory=dict)
    """Modules that it may import, by relative path: "utils.py", "lib/heap.py"."""
    origin: str = ""
    """The name of the file that it came from, for the report."""
    cells: tuple[int, ...] = (1,)
    """For a notebook, each cell's first line. A cell runs even if an earlier one failed."""
    instance: str = ""
    """For typed answers, the instance of the question that was issued to the student."""

    @property
    def digest(self) -> str:
        parts = (self.source, sorted(self.helpers.items()), self.origin, self.cells, self.instance)
        return hashlib.sha256(repr(parts).encode()).hexdigest()


def source_lines(source: bytes) -> list[str]:
    """Empty where Python cannot decode the file, which the report then says."""
    try:
        return importlib.util.decode_source(source).split("\n")
    except (SyntaxError, UnicodeError, LookupError):
        return []
