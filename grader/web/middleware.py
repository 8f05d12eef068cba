import functools
import zoneinfo
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from grader.errors import AuthorError, GraderError
from grader.report.pages import STYLE_HASH

from .refusal import Refusal
from .views.errors import problem

Handler = Callable[[HttpRequest], HttpResponse]
POLICY = (
    f"default-src 'none'; script-src 'self'; style-src 'self' {STYLE_HASH}; img-src 'self' data:; "
    "connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'"
)
zone_names = functools.cache(zoneinfo.available_timezones)


def page_headers(handle: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = handle(request)
        response.setdefault("Content-Security-Policy", POLICY)
        # On a shared computer, Back must not show the last person's work.
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware


def local_time(handle: Handler) -> Handler:
    """The browser's script leaves its time zone in a cookie."""

    def middleware(request: HttpRequest) -> HttpResponse:
        zone = request.COOKIES.get("zone", "")
        with timezone.override(zone if zone in zone_names() else "UTC"):
            return handle(request)

    return middleware


class Refusals(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, GraderError):
            return None
        if isinstance(error, AuthorError) and not getattr(request.user, "is_staff", False):
            # Its text may name or quote hidden files.
            return problem(request, "This exercise needs mending. Please tell the staff.", 503)
        refusal = error if isinstance(error, Refusal) else Refusal(str(error))
        response = problem(request, str(refusal), refusal.status)
        for name, value in refusal.headers.items():
            response[name] = value
        return response
