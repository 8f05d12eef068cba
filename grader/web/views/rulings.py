"""Overrides, extensions and regrades."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from grader.kinds.text import count

from .. import catalog, changes
from ..access import Request, allow
from ..forms import ExtensionForm, OverrideForm, RegradeForm
from ..marks import Book
from ..models import Assignment, Change, Person
from ..templating import render
from .gradebook import stale_items


@allow("staff", "GET", "POST")
def student(request: Request, assignment: int, person: int) -> HttpResponse:
    """One student's work on one assignment, with a form for each ruling."""
    chosen, who = get_object_or_404(Assignment, pk=assignment), get_object_or_404(Person, pk=person)
    book, posted = Book(chosen, [who]), request.POST.get("form")
    granted = book.terms(who).extension
    extension = ExtensionForm(
        request.POST if posted == "extension" else None,
        usual=chosen.due,
        initial=granted and {"due": granted.due, "extra_attempts": granted.extra_attempts or None},
    )
    if extension.is_valid():
        due, extra, reason = map(extension.cleaned_data.get, ("due", "extra_attempts", "reason"))
        if due or extra or granted:
            changes.extend(request.user, who, chosen, due, extra or 0, str(reason))
            messages.success(request, f"The extension is {'saved' if due or extra else 'removed'}.")
            return redirect(request.path)
        extension.add_error("due", "Give a new due time, or extra attempts.")
    overrides = {}
    for item in book.items:
        prefix = f"item{item.pk}"
        form = overrides[item.pk] = OverrideForm(
            request.POST if posted == prefix else None,
            prefix=prefix,
            possible=book.points[item.name],
        )
        if form.is_valid():
            changes.override(request.user, who, item, **form.cleaned_data)
            messages.success(request, f"The mark for {catalog.title(item.name)} is saved.")
            return redirect(request.path)
    entries = Change.objects.filter(assignment=chosen, student=who)
    return render(
        request,
        "student",
        book=book,
        person=who,
        extension=extension,
        overrides=overrides,
        entries=entries.select_related("actor", "student", "assignment"),
    )


@allow("staff", "GET", "POST")
def regrade(request: Request, assignment: int) -> HttpResponse:
    book = Book(get_object_or_404(Assignment, pk=assignment))
    stale = stale_items(book)
    form = RegradeForm(
        request.POST or None,
        items=[
            (item, catalog.title(item.name) + " (changed since grading)" * (item.name in stale))
            for item in book.items
        ],
        initial={"items": [item.pk for item in book.items if item.name in stale or not stale]},
    )
    if not form.is_valid():
        return render(request, "regrade", assignment=book.assignment, form=form)
    items = [item for item in book.items if item.pk in form.cleaned_data["items"]]
    queued = changes.regrade(request.user, book.assignment, items, form.cleaned_data["reason"])
    messages.success(
        request, f"Regrading {count(queued, 'submission')}. The log lists each score that moves."
    )
    return redirect("gradebook", assignment)
