"""The fork server: a clean interpreter that never holds a submission, a case or an answer.

It takes (command, pid) messages on its standard input, a socket, and exits when that closes.
"""

import gc
import marshal
import os
import signal
import socket
import sys
import time
from typing import NoReturn

from grader.runtime import calls
from grader.runtime.channel import Channel

from . import confine, library

_CHANNEL_FD = 3
_SIGNALS = {"pause": signal.SIGSTOP, "resume": signal.SIGCONT}


def main() -> None:
    control = socket.socket(fileno=os.dup(0))
    packages, memory, program, landlock = marshal.loads(control.recv(1 << 16))
    served_imports = bool(program) and not landlock
    library.preload(packages, every_extension=served_imports)
    with open("/proc/self/statm") as sizes:
        address_space = int(sizes.read().split()[0]) * os.sysconf("SC_PAGESIZE") + memory
    nowhere = os.open(os.devnull, os.O_RDWR)
    syscall_filter = confine.SyscallFilter(program) if program else None
    if program:
        confine.drop_privileges()
    if landlock:
        confine.allow_reading_only(library.readable_paths(packages), [library.STDLIB])
    os.environ.clear()
    for name in [name for name in sys.modules if name.partition(".")[0] == "grader"]:
        del sys.modules[name]
    gc.collect()
    gc.freeze()  # Or each child's collector would touch, and so copy, every page.
    control.send(marshal.dumps("ready"))

    def become_child(fd: int) -> NoReturn:
        try:
            control.detach()
            for standard in (0, 1, 2):
                os.dup2(nowhere, standard)
            os.dup2(fd, _CHANNEL_FD)
            os.closerange(_CHANNEL_FD + 1, 256)
            line = Channel(_CHANNEL_FD, _CHANNEL_FD)
            if served_imports:
                sys.meta_path[2:] = [library.ServedImports(line)]
            confine.limit(address_space)
            if syscall_filter:
                syscall_filter.install()
            calls.serve(line)
        finally:
            os._exit(1)

    while True:
        message, fds, _, _ = socket.recv_fds(control, 64, 1)
        if not message:
            os._exit(0)
        command, pid = marshal.loads(message)
        if command == "fork":
            pid = os.fork() or become_child(fds[0])
            os.close(fds[0])
            control.send(marshal.dumps(pid))
        elif command in _SIGNALS:
            os.kill(pid, _SIGNALS[command])
        elif command == "wait":
            control.send(marshal.dumps(_exit_code(pid)))
        else:
            _kill(pid)


def _kill(pid: int) -> None:
    # A child is reaped only on request, so until now its pid cannot have been reused.
    os.kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)


def _exit_code(pid: int) -> int | None:
    """None for a child that closed its channel and stayed alive."""
    for _ in range(500):
        ended, status = os.waitpid(pid, os.WNOHANG)
        if ended:
            return os.waitstatus_to_exitcode(status)
        time.sleep(0.0005)
    _kill(pid)
    return None
