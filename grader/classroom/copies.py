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
_TOKEN = re.compile(rb"\.?\w+|[^\s\w]")
_DEFINITION = re.compile(rb"^(?:def |class |[A-Z_]+ = \{).*(?:\n(?:[ \t)}].*)?$)*", re.M)


def _shape(code: bytes) -> list[bytes]:
    tokens = _TOKEN.findall(code.replace(b"'", b'"'))
    return [b"x" if (t[:1].isalpha() or t[:1] == b"_") and t not in _KEPT else t for t in tokens]


@lru_cache(maxsize=64)
def _definitions(reference: bytes) -> list[list[bytes]]:
    return [_shape(code) for code in _DEFINITION.findall(_PROSE.sub(b"", reference))]


def is_reference_copy(unit: Unit, submission: Submission) -> bool:
    if not unit.has_reference:
        return False
    reference = unit.reference.source
    definitions = _definitions(reference)
    if sum(map(len, definitions)) < _SHORTEST:
        has_prose = bool(_PROSE.search(reference))
        return has_prose and reference.split() == submission.source.split()
    shape = b" ".join(_shape(_PROSE.sub(b"", submission.source)))
    return all(b" ".join(definition) in shape for definition in definitions)
