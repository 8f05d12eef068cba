"""Who may see what. Something that a person may not know of is a 404, like something absent."""

import functools
from collections.abc import Callable
from typing import Any, Literal

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone

from .models import Assignment, Item, Person, Submission
from .refusal import Refusal, WrongMethod


class Request(HttpRequest):
    user: Person


Audience = Literal["anyone", "members", "staff", "instructors"]
View = Callable[..., HttpResponseBase]


def allow(audience: Audience, *methods: str) -> Callable[[View], View]:
    """Every view has this. Without `methods`, it takes GET."""
    allowed = {*methods} or {"GET"}
    allowed |= {"HEAD"} if "GET" in allowed else set()

    def decorate(view: View) -> View:
        @functools.wraps(view)
        def guarded(request: Request, **arguments: Any) -> HttpResponseBase:
            if audience != "anyone" and not request.user.is_authenticated:
                if from_script(request):
                    raise Refusal("You are signed out. Sign in in another tab, then retry.", 401)
                afterwards = request.get_full_path() if "GET" in allowed else reverse("home")
                return redirect_to_login(afterwards, "/")
            if audience == "staff" and not request.user.is_staff:
                raise Refusal("This page is for the course's staff.", 403)
            if audience == "instructors" and not request.user.is_instructor:
                raise Refusal("This page is for instructors.", 403)
            if request.method not in allowed:
                raise WrongMethod(allowed)
            return view(request, **arguments)

        return guarded

    return decorate


def from_script(request: HttpRequest) -> bool:
    return request.headers.get("X-Requested-With") == "fetch"


def assignment_for(person: Person, pk: int) -> Assignment:
    assignment = get_object_or_404(Assignment, pk=pk)
    _require_open(person, assignment)
    return assignment


def item_for(person: Person, pk: int) -> Item:
    item = get_object_or_404(Item.objects.select_related("assignment"), pk=pk)
    _require_open(person, item.assignment)
    return item


def submission_for(person: Person, pk: int) -> Submission:
    submissions = Submission.objects.select_related("item__assignment", "student")
    visible = submissions if person.is_staff else submissions.filter(student=person)
    submission = get_object_or_404(visible, pk=pk)
    _require_open(person, submission.item.assignment)
    return submission


def _require_open(person: Person, assignment: Assignment) -> None:
    if not (person.is_staff or assignment.has_opened(timezone.now())):
        raise Http404
