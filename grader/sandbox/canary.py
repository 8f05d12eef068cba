"""Proves confinement before any submission runs, on a file made for the purpose."""

import tempfile

from grader.errors import ConfinementError
from grader.runtime.program import Sources

from .child import BrokenError, Child, TimeUpError, decoded

# What succeeds is left behind as a name in the module. Signal 0 only tests for permission.
_ATTEMPTS = """
import _socket, os
attempts = dict(
    read=lambda: open(PATH).close(),
    write=lambda: open(PATH, "a").close(),
    chmod=lambda: os.chmod(PATH, 0o600),
    connect=lambda: _socket.socket().close(),
    signal=lambda: os.kill(os.getppid(), 0),
    fork=lambda: os.fork() or os._exit(0),
)
for name, attempt in attempts.items():
    try:
        attempt()
    except PermissionError:
        continue
    globals()["could_" + name] = True
finished = True
"""


def prove_confined(child: Child) -> None:
    with tempfile.NamedTemporaryFile() as canary:
        files = {"canary.py": f"PATH = {canary.name!r}{_ATTEMPTS}".encode()}
        sources = Sources(
            main="canary.py", files=files, cells=(1,), stops=(), banned=(), metered=False
        )
        try:
            child.send((sources, {}, 0))
            names = decoded(child.receive(until=10)[1])["names"]
        except (BrokenError, TimeUpError):
            names = {}
        finally:
            child.close()
    if escapes := [name.removeprefix("could_") for name in names if name.startswith("could_")]:
        raise ConfinementError(f"a test process could still {', '.join(escapes)}")
    if "finished" not in names:
        raise ConfinementError("the kernel refused the seccomp filter")
