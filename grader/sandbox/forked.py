"""The grader's side of the fork server, on Linux."""

import contextlib
import marshal
import os
import select
import socket
import subprocess
import time
from pathlib import Path
from typing import Any

from grader.errors import SandboxError

from .library import Packages
from .process import Activity, start_interpreter

_REPLY_SECONDS = 120
_CPUCLOCK_SCHED = 2


class ForkServer:
    def __init__(self, packages: Packages, memory: int, program: bytes, *, landlock: bool) -> None:
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._control.settimeout(_REPLY_SECONDS)
        with theirs:
            self._process = start_interpreter(
                "grader.sandbox.server",
                {name: os.environ[name] for name in ["LD_LIBRARY_PATH"] if name in os.environ},
                stdin=theirs,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                cwd="/",
                start_new_session=True,
            )
        self._control.send(marshal.dumps((dict(packages), memory, program, landlock)))
        self._ready = False

    @property
    def pid(self) -> int:
        return self._process.pid

    def start(self) -> "ForkedProcess":
        if not self._ready:
            self._ready = bool(self.reply())
        ours, theirs = socket.socketpair()
        with theirs, contextlib.ExitStack() as on_failure:
            on_failure.callback(ours.close)
            self.tell("fork", 0, theirs.fileno())
            process = ForkedProcess(self, ours, self.reply())
            on_failure.pop_all()
        return process

    def tell(self, command: str, pid: int, *fds: int) -> None:
        try:
            socket.send_fds(self._control, [marshal.dumps((command, pid))], fds)
        except OSError as error:
            raise SandboxError(f"The sandbox's server is gone: {error}") from error

    def reply(self) -> Any:
        with contextlib.suppress(OSError):
            if data := self._control.recv(64):
                return marshal.loads(data)
        raise SandboxError(f"The sandbox's server stopped: {self.close() or 'it was killed'}")

    def close(self) -> str:
        """Its children die with it. Returns its last words."""
        if self._control.fileno() < 0:
            return ""
        self._control.close()
        self._process.kill()
        return self._process.communicate()[1].decode(errors="replace").strip().split("\n")[-1]


class ForkedProcess:
    def __init__(self, server: ForkServer, connection: socket.socket, pid: int) -> None:
        self._server = server
        self._connection = connection
        self.pid = pid
        self._outbox = memoryview(b"")
        self._poll = select.poll()
        connection.setblocking(False)

    def write(self, data: bytes) -> None:
        self._outbox = memoryview(bytes(self._outbox) + data if self._outbox else data)
        self._flush()

    def _flush(self) -> None:
        try:
            self._outbox = self._outbox[self._connection.send(self._outbox, socket.MSG_NOSIGNAL) :]
        except BlockingIOError:
            pass
        except ConnectionError:
            self._outbox = memoryview(b"")

    def _wait(self, timeout: float) -> bool:
        wanted = select.POLLIN | select.POLLOUT if self._outbox else select.POLLIN
        self._poll.register(self._connection, wanted)
        return bool(self._poll.poll(timeout * 1000))

    def read(self, timeout: float) -> bytes | None:
        if not self._wait(timeout):
            return None
        if self._outbox:
            self._flush()
        try:
            return self._connection.recv(1 << 18)
        except BlockingIOError:
            return None
        except ConnectionError:
            return b""

    def activity(self) -> Activity:
        try:
            cpu = time.clock_gettime(~self.pid << 3 | _CPUCLOCK_SCHED)  # clock_getcpuclockid(3)
            threads = os.listdir(f"/proc/{self.pid}/task")
        except OSError:
            return Activity(0.0, asleep=False, threads=0)
        # Waiting for the grader to read or to write is not sleep, hence the look at the socket.
        asleep = all(map(self._is_asleep, threads[:100])) and not self._wait(0)
        return Activity(cpu, asleep, len(threads))

    def _is_asleep(self, thread: str) -> bool:
        try:
            status = Path(f"/proc/{self.pid}/task/{thread}/stat").read_bytes()
        except OSError:
            return False
        return status.rpartition(b") ")[2].startswith((b"S", b"Z"))

    def pause(self) -> None:
        self._server.tell("pause", self.pid)

    def resume(self) -> None:
        self._server.tell("resume", self.pid)

    def exit_code(self) -> int | None:
        self._connection.close()
        self._server.tell("wait", self.pid)
        code: int = self._server.reply()
        return code

    def close(self) -> None:
        if self._connection.fileno() >= 0:
            self._connection.close()
            with contextlib.suppress(SandboxError):
                self._server.tell("kill", self.pid)
