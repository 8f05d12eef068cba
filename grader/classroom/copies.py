"""Notices a submission that is the reference, with other names, comments or layout at most."""

import builtins
import keyword
import re
from functools import lru_cache

from grader.exercise.course import Unit
from grader.exercise.submission import Submission

_SHORTEST = 60
"""In tokens. Honest solutions to something shorter often coincide."""
_KEPT = {word.encode() for word in [*keyword.kwlist, *dir(builtins)]}
_PROSE = re.compile(rb'''#.*|"""[\s\S]*?(?:"""|\Z)|\'\'\'[\s\S]*?(?:\'\'\'|\Z)''')
_TOKEN = re.compile(rb'"[^"\n]*"|\.?\w+|[^\s\w]')
_NAME = re.compile(rb"[A-Za-z_]")
_DEFINITION = re.compile(rb"^(?:def |class |[A-Z_]+ = \{).*(?:\n(?:[ \t)}].*)?$)*", re.M)


def _shape(code: bytes) -> tuple[bytes | int, ...]:
    """Names are numbered in order of appearance, so that renaming changes nothing."""
    names: dict[bytes, int] = {}
    return tuple(
        names.setdefault(token, len(names)) if _NAME.match(token) and token not in _KEPT else token
        for token in _TOKEN.findall(code.replace(b"'", b'"'))
    )


@lru_cache(maxsize=64)
def _definitions(source: bytes) -> frozenset[tuple[bytes | int, ...]]:
    code = _PROSE.sub(b"", source.replace(b"\r", b""))
    return frozenset(map(_shape, _DEFINITION.findall(code)))


def is_reference_copy(unit: Unit, submission: Submission) -> bool:
    if not unit.has_reference:
        return False
    reference = unit.reference.source
    definitions = _definitions(reference)
    if sum(map(len, definitions)) < _SHORTEST:
        has_prose = bool(_PROSE.search(reference))
        return has_prose and reference.split() == submission.source.split()
    return definitions <= _definitions(submission.source)
