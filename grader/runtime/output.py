"""Standard streams for student code: nothing to read, and a capped record of what it writes."""

import builtins
import io
import sys
from typing import Any

MAX_BYTES = 2000
_real_print = builtins.print


class _Sink(io.RawIOBase):
    def __init__(self) -> None:
        self.kept = bytearray()

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.kept += data[: MAX_BYTES + 1 - len(self.kept)]
        return len(data)

    def close(self) -> None:
        """Stays open, so that one function cannot break the next one's printing."""


class Output:
    def __init__(self) -> None:
        self._sink = _Sink()
        self._keeping = False
        self._stream = self._open()
        sys.stdin = io.TextIOWrapper(io.BytesIO(), encoding="utf-8")
        builtins.print = self._print

    def _open(self) -> io.TextIOWrapper:
        stream = io.TextIOWrapper(io.BufferedWriter(self._sink), "utf-8", "replace", newline="\n")
        sys.stdout = sys.stderr = stream
        return stream

    def _print(self, *values: Any, file: Any = None, **options: Any) -> None:
        # Text that nobody will read is never formatted, so debugging prints cost no marks.
        wanted = self._keeping and len(self._sink.kept) <= MAX_BYTES
        if wanted or (file or sys.stdout) is not self._stream:
            _real_print(*values, file=file, **options)

    def start(self, *, keep: bool) -> None:
        self._keeping = keep
        if keep:
            self.take()

    def take(self) -> str:
        try:
            self._stream.flush()
        except ValueError:  # The submission detached the stream to wrap it anew.
            self._stream = self._open()
        kept, self._sink.kept = self._sink.kept, bytearray()
        text = kept[:MAX_BYTES].decode("utf-8", "replace")
        return text + "\n[more output left out]" if len(kept) > MAX_BYTES else text
