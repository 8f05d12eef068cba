"""Instructors enrol people and hand out invitation links."""

import csv
import io
from collections.abc import Sequence

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from grader.classroom.gradebook import as_text
from grader.errors import GraderError

from .. import accounts, pulse
from ..access import Request, allow
from ..config import options
from ..forms import PersonForm, RosterForm
from ..models import Change, Person
from ..refusal import Refusal
from ..templating import attachment, render, url


@allow("instructors")
def people(request: Request) -> HttpResponse:
    return _people(request, RosterForm())


@allow("instructors", "POST")
def roster(request: Request) -> HttpResponse:
    form = RosterForm(request.POST, request.FILES)
    if form.is_valid():
        upload = form.cleaned_data["roster"]
        try:
            enrolment = accounts.enrol(upload.name, upload.read())
        except GraderError as error:
            form.add_error("roster", str(error))
        else:
            links = _links(request, enrolment.added, accounts.invite(enrolment.added))
            return render(
                request, "links", links=links, enrolment=enrolment, days=accounts.LINK_DAYS
            )
    return _people(request, form)


@allow("instructors", "POST")
def invitations(request: Request) -> HttpResponse:
    """For a mail merge. Links that were handed out earlier still work."""
    waiting = list(Person.objects.filter(is_active=True, password=""))
    links = _links(request, waiting, accounts.invite(waiting))
    rows = [[*map(as_text, (who.login, who.name, who.email)), link] for who, link in links]
    text = io.StringIO()
    csv.writer(text).writerows([["id", "name", "email", "link"], *rows])
    return attachment(text.getvalue().encode("utf-8-sig"), "invitations.csv")


@allow("instructors", "GET", "POST")
def edit(request: Request, person: int | None = None) -> HttpResponse:
    stored = None if person is None else get_object_or_404(Person, pk=person)
    form = PersonForm(request.POST or None, instance=stored and Person.objects.get(pk=stored.pk))
    if stored is None:
        del form.fields["is_active"]
    else:
        # Grading knows a student by their ID. And a course must keep an instructor.
        form.fields["login"].disabled = stored.has_joined
        for name in ("role", "is_active"):
            form.fields[name].disabled = stored == request.user
    if not form.is_valid():
        return render(request, "person", form=form, person=stored)
    with transaction.atomic():
        saved = form.save()
        before, after = _place(stored), _place(saved)
        if before != after:
            Change.objects.create(
                actor=request.user, student=saved, what="Role", before=before, after=after
            )
        pulse.changed.beat_on_commit()
    if stored is None:
        return _fresh_link(request, saved)
    messages.success(request, f"{saved} is saved.")
    return redirect("people")


@allow("instructors", "POST")
def link(request: Request, person: int) -> HttpResponse:
    chosen = get_object_or_404(Person, pk=person)
    if not chosen.is_active:
        raise Refusal(f"{chosen} is not enrolled. Enrol them again first.")
    if chosen.has_joined:
        Change.objects.create(actor=request.user, student=chosen, what="Password reset link")
    return _fresh_link(request, chosen)


def _people(request: Request, form: RosterForm) -> HttpResponse:
    everyone = list(Person.objects.order_by("-is_active", "name", "login"))
    everyone.sort(key=lambda person: not (person.is_staff and person.is_active))
    waiting = sum(person.is_active and not person.has_joined for person in everyone)
    return render(request, "people", people=everyone, waiting=waiting, form=form)


def _fresh_link(request: Request, person: Person) -> HttpResponse:
    links = _links(request, [person], [accounts.invite_afresh(person)])
    return render(request, "links", links=links, enrolment=None, days=accounts.LINK_DAYS)


def _links(request: Request, who: Sequence[Person], tokens: list[str]) -> list[tuple[Person, str]]:
    base = (options().url or request.build_absolute_uri("/")).rstrip("/")
    return [(each, base + url("join", token)) for each, token in zip(who, tokens, strict=True)]


def _place(person: Person | None) -> str:
    return person.role if person and person.is_active else "not enrolled"
