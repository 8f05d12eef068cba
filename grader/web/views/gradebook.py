"""The staff's views of a whole class. The gradebook and the class page refresh themselves."""

import dataclasses
import json

from django.core.paginator import Paginator
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404

from grader.classroom.gradebook import Row, checks_in
from grader.classroom.page import CSP, render_class

from .. import catalog, pulse
from ..access import Request, allow, from_script
from ..marks import Book, Standing
from ..models import Assignment, Change, Report
from ..templating import fragment, framed, render, url


@allow("staff")
def gradebook(request: Request, assignment: int) -> HttpResponse:
    revision = pulse.changed.revision
    if request.GET.get("since") == revision:
        return JsonResponse({"revision": revision})
    book = Book(get_object_or_404(Assignment, pk=assignment))
    rows = [(person, book.of(person)) for person in book.people]
    attempts = [each for _, row in rows for standing in row for each in standing.attempts]
    context = {
        "book": book,
        "rows": rows,
        "waiting": sum(attempt.pending for attempt in attempts),
        "failed": sum(bool(attempt.error) and not attempt.pending for attempt in attempts),
        "stale": stale_items(book),
        "revision": revision,
    }
    if from_script(request):
        return JsonResponse({"revision": revision, "html": fragment(request, "_marks", **context)})
    return render(request, "gradebook", 200, **context)


@allow("staff")
def class_page(request: Request, assignment: int) -> HttpResponse:
    chosen, revision = get_object_or_404(Assignment, pk=assignment), pulse.changed.revision
    if from_script(request):
        return JsonResponse({"revision": revision})
    return render(request, "class", assignment=chosen, revision=revision)


@allow("staff")
def class_frame(request: Request, assignment: int) -> HttpResponse:
    book = Book(get_object_or_404(Assignment, pk=assignment))
    standings = book.everyone()
    counted = [each.counted.grading for each in standings if each.counted]
    reports = Report.objects.only("json").in_bulk(counted)
    rows = [
        _row(each, reports.get(each.counted.grading) if each.counted else None)
        for each in standings
    ]
    notes = [f"{name} has changed since it was graded. Regrade it." for name in stale_items(book)]
    return framed(render_class(rows, title=book.assignment.title, notes=notes), CSP)


@allow("staff")
def log(request: Request) -> HttpResponse:
    entries = Change.objects.select_related("actor", "student", "assignment")
    chosen = None
    if (wanted := request.GET.get("assignment", "")).isdecimal() and len(wanted) < 19:
        chosen = get_object_or_404(Assignment, pk=int(wanted))
        entries = entries.filter(assignment=chosen)
    page = Paginator(entries, 100).get_page(request.GET.get("page"))
    return render(request, "log", entries=page, assignment=chosen)


def stale_items(book: Book) -> list[str]:
    """The exercises whose files have changed since some student's work on them was graded."""
    current = {item.name: catalog.version(item.name) for item in book.items}
    stale = {
        standing.item.name
        for standing in book.everyone()
        for attempt in standing.attempts
        if not attempt.pending and attempt.version not in ("", current[standing.item.name])
    }
    return sorted(stale)


def _row(standing: Standing, report: Report | None) -> Row:
    attention = [
        f"Attempt {attempt.number} {cause}"
        for attempt in standing.attempts
        for cause in [
            *["is a copy of the reference."] * attempt.copied,
            *[f"could not be graded: {attempt.error}"] * bool(attempt.error),
        ]
    ]
    return dataclasses.replace(
        standing.as_row(),
        link=url("submission", standing.counted.submission) if standing.counted else None,
        checks=checks_in(json.loads(report.json)) if report else (),
        attention=attention or ["Waiting for a grader."] * standing.pending,
    )
