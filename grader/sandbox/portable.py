"""Children without fork or confinement, for one's own code on any operating system."""

import contextlib
import os
import queue
import subprocess
import sys
import threading
import time

from grader.errors import SandboxError
from grader.runtime import calls, channel

from . import library
from .process import Activity, start_interpreter

_STACK_BYTES = 64 << 20
_NEEDED_TO_START = ("SYSTEMROOT", "LD_LIBRARY_PATH")


def main() -> None:
    line = channel.Channel(os.dup(0), os.dup(1))
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nowhere, standard)
    packages, memory = line.receive()
    library.preload(packages, every_extension=False)
    with contextlib.suppress(ImportError, OSError, ValueError):  # Windows and macOS have no cap.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (memory * 2, memory * 2))
    line.send(channel.LOADED, None)
    # The main thread's stack is too small for the recursion limit on Windows.
    threading.stack_size(_STACK_BYTES)
    thread = threading.Thread(target=calls.serve, args=[line])
    thread.start()
    thread.join()


class PortableProcess:
    """Timed by the wall clock, which is all that every system offers."""

    def __init__(self, packages: library.Packages, memory: int) -> None:
        self._process = start_interpreter(
            "grader.sandbox.portable",
            {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._outbox: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._inbox: queue.Queue[bytes] = queue.Queue(maxsize=256)
        self._closed = False
        for pump in (self._pump_in, self._pump_out):
            threading.Thread(target=pump, daemon=True).start()
        self.write(channel.frame((dict(packages), memory)))
        if not self.read(120):
            self.close()
            raise SandboxError(f"{sys.executable} did not start")
        self._started = time.monotonic()

    def _pump_in(self) -> None:
        assert self._process.stdout
        with self._process.stdout as stream:
            while (data := os.read(stream.fileno(), 1 << 16)) and not self._closed:
                self._inbox.put(data)
        self._inbox.put(b"")

    def _pump_out(self) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError), self._process.stdin as stream:
            while data := self._outbox.get():
                stream.write(data)
                stream.flush()

    def write(self, data: bytes) -> None:
        self._outbox.put(data)

    def read(self, timeout: float) -> bytes | None:
        try:
            return self._inbox.get(timeout=timeout)
        except queue.Empty:
            return None

    def activity(self) -> Activity:
        return Activity(time.monotonic() - self._started, asleep=False, threads=1)

    def pause(self) -> None:
        """It runs on: that costs some processor time, and changes no result."""

    resume = pause

    def exit_code(self) -> int | None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(5)
        code = self._process.returncode
        self.close()
        return code

    def close(self) -> None:
        self._closed = True
        self._process.kill()
        self._process.wait()
        self._outbox.put(b"")
        while self.read(0):
            pass
