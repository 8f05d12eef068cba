"""Tells waiting threads and open pages that something has changed."""

import secrets
import threading

from django.db import transaction


class Pulse:
    def __init__(self) -> None:
        self._boot = secrets.token_hex(4)
        self._beats = 0
        self._condition = threading.Condition()

    @property
    def revision(self) -> str:
        """Read it before the data that it vouches for."""
        return f"{self._boot}-{self._beats}"

    def beat(self) -> None:
        with self._condition:
            self._beats += 1
            self._condition.notify_all()

    def beat_on_commit(self) -> None:
        transaction.on_commit(self.beat)

    def wait(self, revision: str, seconds: float) -> None:
        with self._condition:
            self._condition.wait_for(lambda: self.revision != revision, seconds)


queued = Pulse()
"""There is work for the graders."""
changed = Pulse()
"""A mark may have moved."""
