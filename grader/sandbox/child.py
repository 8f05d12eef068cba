"""One sandboxed process, as lines of text and a clock that a busy machine does not advance."""

import time
from collections import deque
from typing import Any

from grader.errors import SandboxError
from grader.runtime import channel, wire

from . import library
from .process import Process

MAX_LINE_BYTES = 32 << 20
MAX_THREADS = 64
_TICK = 0.01
_STARVED_SECONDS = 120
# Hang-up, interrupt, kill and terminate. A confined child can send none, so they came from outside.
_OUTSIDE_SIGNALS = (-1, -2, -9, -15)
_CPU_LIMIT_SIGNAL = -24


class TimeUpError(Exception):
    """The child has spent its time. It is still alive, and can be waited for again."""


class BrokenError(Exception):
    """The child is of no more use. `how` is "exit", "crash", "junk", "threads" or "time"."""

    def __init__(self, how: str) -> None:
        self.how = how


class Child:
    def __init__(self, process: Process, packages: library.Packages) -> None:
        self.process = process
        self._packages = packages
        self.lines: deque[bytes] = deque()
        self._partial = bytearray()
        self._cpu = 0.0
        self.slept = 0.0
        self.closed = False
        self._sampled = self._progressed = time.monotonic()

    @property
    def spent(self) -> float:
        """Seconds of processor time and of sleep. Time spent waiting for a core is left out."""
        return self._cpu + self.slept

    def send(self, request: Any) -> None:
        self._progressed = time.monotonic()
        self.process.write(channel.frame(request))

    def receive(self, until: float) -> tuple[bytes, bytes]:
        """The next line's tag and body, unless `spent` passes `until` first."""
        while True:
            while not self.lines:
                if self.spent > until:
                    raise TimeUpError
                self._read()
            tag, _, body = self.lines.popleft().partition(b" ")
            if tag != channel.IMPORT:
                return tag, body
            self.send(library.module_code(decoded(body), self._packages))

    def _read(self) -> None:
        if time.monotonic() - self._sampled >= _TICK:
            self._sample()
        data = self.process.read(_TICK)
        if data is None:
            return
        if not data:
            raise self._death()
        *lines, rest = data.split(b"\n")
        if lines and self._partial:
            lines[0] = bytes(self._partial) + lines[0]
            self._partial.clear()
        self.lines += lines
        self._partial += rest
        if len(self._partial) > MAX_LINE_BYTES:
            raise BrokenError("junk")

    def _sample(self) -> None:
        before, now = self.spent, time.monotonic()
        activity = self.process.activity()
        if activity.threads > MAX_THREADS:
            raise BrokenError("threads")
        if activity.asleep:
            self.slept += min(now - self._sampled, 2 * _TICK)
        self._cpu = max(self._cpu, activity.cpu_seconds)
        self._sampled = now
        if self.spent > before:
            self._progressed = now
        elif now - self._progressed > _STARVED_SECONDS:
            raise SandboxError("The machine gave the submission no processor time.")

    def _death(self) -> Exception:
        code = self.process.exit_code()
        if code in _OUTSIDE_SIGNALS:
            return SandboxError("The submission's process was killed from outside.")
        if code == _CPU_LIMIT_SIGNAL:
            return BrokenError("time")
        return BrokenError("crash" if code and code < 0 else "exit")

    def close(self) -> None:
        self.closed = True
        self.process.close()


def decoded(body: bytes) -> Any:
    try:
        return wire.loads_untrusted(body)
    except ValueError:
        raise BrokenError("junk") from None
