from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFilesSent
from django.http import HttpRequest, HttpResponse, JsonResponse

from ..access import from_script
from ..config import MAX_FILES
from ..intake import TOO_LARGE
from ..templating import render

_HEADINGS = {
    401: "Signed out",
    403: "Not allowed",
    404: "Not found",
    413: "Too large",
    429: "Too fast",
    500: "The site failed",
}


def problem(request: HttpRequest, message: str, status: int) -> HttpResponse:
    if from_script(request):
        return JsonResponse({"error": message}, status=status)
    heading = _HEADINGS.get(status, "That did not work")
    return render(request, "problem", status, heading=heading, message=message)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return problem(request, TOO_LARGE, 413)
    if isinstance(exception, TooManyFilesSent):
        return problem(request, f"An upload may hold at most {MAX_FILES} files. Zip them.", 413)
    if isinstance(exception, DisallowedHost):
        advice = "The site does not answer to this name. Start it with --url set to its address."
        return problem(request, advice, 400)
    return problem(request, "The request was malformed.", 400)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, "There is no such page, or it is not yours to see.", 404)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "This page is out of date, or cookies are off. Reload it and try again."
    return problem(request, f"{advice} ({reason})", 403)


def failure(request: HttpRequest) -> HttpResponse:
    # The database may be the cause, so this page must not look up the user or the session.
    bare = HttpRequest()
    bare.META = request.META
    advice = "The fault is ours, and is in the server's log. Please try again in a moment."
    return problem(bare, advice, 500)
