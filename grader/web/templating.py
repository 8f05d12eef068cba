"""Rendering: the reports' templates and stylesheet, with the site's own on top."""

import hashlib
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.contrib.messages import get_messages
from django.http import HttpRequest, HttpResponse
from django.template.backends.utils import csrf_input_lazy
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.timesince import timeuntil
from markupsafe import Markup

from grader.report import pages

from . import catalog, marks
from .config import options

STATIC = Path(__file__).with_name("static")
_CONTENT = b"".join(path.read_bytes() for path in sorted(STATIC.iterdir()))
STATIC_URL = (
    f"/static/{hashlib.sha256(_CONTENT + version('django-ace').encode()).hexdigest()[:10]}/"
)
"""It changes with the files, so browsers may keep them for ever."""


def url(name: str, *arguments: Any) -> str:
    return reverse(name, args=[getattr(each, "pk", each) for each in arguments])


def when(moment: datetime, seconds: bool = False) -> Markup:
    local = timezone.localtime(moment)
    zone = f"{local:%Z}"
    year = "" if local.year == timezone.now().year else f" {local.year}"
    clock = f"{local:%H:%M:%S}" if seconds else f"{local:%H:%M}"
    text = f"{local:%a} {local.day} {local:%b}{year}, {clock} {'' if zone.isalpha() else 'UTC'}"
    return Markup('<time datetime="{}">{}</time>').format(moment.isoformat(), text + zone)


_environment = pages.environment("grader.web")
_environment.globals.update(url=url, static=STATIC_URL, title_of=catalog.title, total=marks.total)
_environment.filters.update(when=when, until=lambda moment: timeuntil(moment, depth=2))


def fragment(request: HttpRequest, template: str, **context: Any) -> str:
    user = getattr(request, "user", None)
    return _environment.get_template(f"site/{template}.html").render(
        request=request,
        me=user if user and user.is_authenticated else None,
        csrf=csrf_input_lazy(request),
        messages=get_messages(request),
        site_title=options().title,
        zone=timezone.get_current_timezone_name(),
        now=timezone.now(),
        **context,
    )


def render(request: HttpRequest, template: str, status: int = 200, **context: Any) -> HttpResponse:
    return HttpResponse(fragment(request, template, **context), status=status)


def framed(html: str, policy: str) -> HttpResponse:
    """A self-contained page, such as a report, to be shown inside one of the site's."""
    headers = {"Content-Security-Policy": f"{policy}; frame-ancestors 'self'"}
    return HttpResponse(html, headers=headers)


def attachment(content: bytes, filename: str) -> HttpResponse:
    disposition = content_disposition_header(True, filename)
    return HttpResponse(
        content, "application/octet-stream", headers={"Content-Disposition": disposition}
    )
