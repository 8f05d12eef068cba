"""The HTTP server: waitress, with the static files in front of Django."""

import importlib.util
import resource
from datetime import datetime
from pathlib import Path
from typing import Any

from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpRequest
from django.utils import timezone
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server
from whitenoise import WhiteNoise

from grader.errors import GraderError

from .config import MAX_UPLOAD, Options
from .templating import STATIC, STATIC_URL

THREADS = 16
# waitress puts the names of real headers in capitals, so no client can send this one.
_ARRIVED = "arrived"


class _Parser(HTTPRequestParser):
    def received(self, data: bytes) -> int:
        consumed = super().received(data)
        if self.completed:
            self.headers = {**self.headers, _ARRIVED: timezone.now().isoformat()}
        return consumed


class _Channel(HTTPChannel):
    parser_class = _Parser


def arrival(request: HttpRequest) -> datetime:
    """When the request's last byte came in, however long it then waited for a thread."""
    stamp = request.META.get(f"HTTP_{_ARRIVED}")
    return datetime.fromisoformat(stamp) if stamp else timezone.now()


def listen(options: Options, port: int, proxy: str) -> Any:
    """A server that is bound, and ready to `run`."""
    behind_proxy: dict[str, Any] = {
        "trusted_proxy": proxy,
        "trusted_proxy_headers": {"x-forwarded-for"},
    }
    try:
        server: Any = create_server(
            _application(),
            host="127.0.0.1" if options.host == "localhost" else options.host,
            port=port,
            threads=THREADS,
            ident="grader",
            url_scheme="https" if options.secure else "http",
            max_request_body_size=MAX_UPLOAD + (2 << 20),
            connection_limit=_open_files() // 2,
            asyncore_use_poll=True,
            channel_timeout=30,
            cleanup_interval=5,
            **(behind_proxy if options.url else {}),
        )
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise GraderError(
            f"Cannot listen on {options.host}, port {port}: {cause}. Try another --port or --host."
        ) from error
    server.channel_class = _Channel
    return server


def _application() -> Any:
    application = WhiteNoise(WSGIHandler(), immutable_file_test=".", allow_all_origins=False)
    ace = importlib.util.find_spec("django_ace")
    assert ace and ace.origin
    application.add_files(Path(ace.origin).parent / "static/django_ace/ace", f"{STATIC_URL}ace/")
    application.add_files(STATIC, STATIC_URL)
    return application


def _open_files() -> int:
    """Raises the limit, since each browser keeps connections open."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 8192 if hard == resource.RLIM_INFINITY else min(8192, hard)
    if soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return wanted
