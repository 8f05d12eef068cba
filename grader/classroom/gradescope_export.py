"""The layout of Gradescope's "Export submissions", whose people are in a YAML file."""

import base64
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from grader.errors import GraderError
from grader.exercise.archives import MB, File

from .layouts import Piece, Sender
from .roster import Person, Roster

_METADATA = "submission_metadata.yml"
_MAX_METADATA_BYTES = 500 * MB
# Earlier results are most of the file, and a bare "..." would end the document early.
_UNUSED = re.compile(rb"^  :(?:results|history):.*\n(?:(?:   |  - ).*\n|\r?\n)*|^\.\.\.\r?$", re.M)


def gradescope(files: Sequence[File], roster: Roster | None) -> Iterator[Piece]:
    metadata = next((file for file in files if file.path == _METADATA), None)
    if not metadata:
        return
    import yaml

    class Loader(yaml.BaseLoader):
        """Leaves every value as text, so that an id keeps its leading zeros."""

    Loader.add_constructor("!binary", lambda _, node: base64.b64decode(node.value).decode())
    try:
        entries = yaml.load(_UNUSED.sub(b"", metadata.read(_MAX_METADATA_BYTES)), Loader)
        known = {key: (_sender(key, entry), _time(entry), entry) for key, entry in entries.items()}
    except (yaml.YAMLError, ValueError, TypeError, AttributeError, RecursionError) as error:
        raise GraderError(f"{_METADATA} cannot be read: {error}. Export it again.") from error
    unseen = dict(known)
    for file in files:
        key, _, path = file.path.partition("/")
        if key in known:
            sender, submitted, entry = known[key]
            unseen.pop(key, None)
            name = path if "/" in file.path else str(entry.get(":original_filename", key))
            yield Piece(file, sender, name, key, submitted)
    for key, (sender, submitted, _) in unseen.items():
        yield Piece(metadata, sender, None, key, submitted)


def _sender(key: str, entry: dict[str, Any]) -> Sender:
    members = []
    for person in entry.get(":submitters") or ():
        sid, email, name = (str(person.get(field, "")) for field in (":sid", ":email", ":name"))
        keys = frozenset(filter(None, (sid, email)))
        members.append(Person(sid or email or name or key, name, email, keys=keys))
    return Sender(key, members=tuple(members))


def _time(entry: dict[str, Any]) -> datetime | None:
    written = entry.get(":created_at")
    return datetime.fromisoformat(re.sub(r" (?=Z|[+-]\d)", "", written)) if written else None
