"""What the two ways of starting a child, forked and portable, have in common."""

import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple, Protocol


class Activity(NamedTuple):
    cpu_seconds: float
    asleep: bool
    threads: int


class Process(Protocol):
    def write(self, data: bytes) -> None:
        """Queues `data` for the child. It never blocks, since the child may never read."""

    def read(self, timeout: float) -> bytes | None:
        """What the child has written: None if nothing came in time, b"" once it is gone."""

    def activity(self) -> Activity: ...

    def pause(self) -> None: ...

    def resume(self) -> None: ...

    def exit_code(self) -> int | None:
        """Ends the child. How it ended by itself (minus a signal's number), if it did."""

    def close(self) -> None: ...


# The package is loaded by its path, so that nothing installed beside it can be imported.
_BOOTSTRAP = """\
import sys, types
sys.modules["grader"] = package = types.ModuleType("grader")
package.__path__ = [sys.argv.pop()]
__import__(sys.argv.pop(), fromlist=["main"]).main()
"""
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MALLOC_ARENA_MAX": "1",  # Each further arena would take 64 MB of the address-space limit.
    "OPENBLAS_NUM_THREADS": "1",
}


def start_interpreter(module: str, keep: dict[str, str], **options: Any) -> subprocess.Popen[bytes]:
    """Runs `module.main()` in a Python with no site-packages and no environment but `keep`."""
    folder = str(Path(__file__).parents[1])
    command = [sys.executable, "-S", "-s", "-P", "-c", _BOOTSTRAP, module, folder]
    return subprocess.Popen(command, env=_ENVIRONMENT | keep, **options)
