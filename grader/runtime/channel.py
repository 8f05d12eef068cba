"""The child's end of the conversation with the grader.

Requests arrive as length-prefixed marshal data, which is safe because the grader wrote them.
Everything sent back is one line, `TAG JSON`, which the grader distrusts. A reply's tag is the
position of its call in the request; the tags below mark messages sent while a call is running.
"""

import marshal
import os
from typing import Any

from .wire import to_json

ASK = b"?"
HEARTBEAT = b"+"
AT_LINE = b"@"
IMPORT = b"!"
LOADED = b"="
SEVERAL = b"*"
"""The next few replies, with tabs between."""
HEADER_BYTES = 4


def frame(request: Any) -> bytes:
    data = marshal.dumps(request)
    return len(data).to_bytes(HEADER_BYTES, "big") + data


class Channel:
    def __init__(self, read_fd: int, write_fd: int) -> None:
        self._read_fd = read_fd
        self._write_fd = write_fd

    def receive(self) -> Any:
        return marshal.loads(self._read(int.from_bytes(self._read(HEADER_BYTES), "big")))

    def send(self, tag: bytes, encoded: Any) -> None:
        self.send_text(tag, to_json(encoded))

    def send_text(self, tag: bytes, text: str) -> None:
        data = b"%s %s\n" % (tag, text.encode())
        try:
            while data:
                data = data[os.write(self._write_fd, data) :]
        except OSError:
            os._exit(1)

    def _read(self, count: int) -> bytes:
        pieces = []
        while count:
            piece = os.read(self._read_fd, count)
            if not piece:
                os._exit(0)
            pieces.append(piece)
            count -= len(piece)
        return b"".join(pieces)
