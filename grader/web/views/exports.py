"""Grades and work, as files."""

import base64
import tempfile
import zipfile

from django.http import FileResponse, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.text import slugify

from grader.classroom.gradebook import grades_csv, totals
from grader.classroom.gradefile import fill_grades
from grader.classroom.names import safe_name
from grader.classroom.roster import Roster, read_roster
from grader.errors import GraderError
from grader.exercise.upload import split_name

from ..access import Request, allow
from ..forms import ExportForm
from ..marks import Book
from ..models import Assignment, Person, RosterFile, Work
from ..templating import attachment, render


@allow("staff", "GET", "POST")
def export(request: Request, assignment: int) -> HttpResponse:
    """The LMS's file comes with notes on who was left out, so it is offered on a page."""
    book = Book(get_object_or_404(Assignment, pk=assignment))
    stored = RosterFile.objects.first()
    form = ExportForm(request.POST, request.FILES) if request.method == "POST" else ExportForm()
    form.fields["export"].required = stored is None
    standings = book.everyone()
    filled = None
    if form.is_valid():
        try:
            if upload := form.cleaned_data["export"]:
                roster = read_roster(upload.read(), upload.name)
            elif stored:
                roster = read_roster(bytes(stored.content), stored.filename)
            marks = totals([each.as_row() for each in standings])
            filled = fill_grades(
                roster,
                {_key(roster, each): marks[each.login] for each in book.people if marks},
                title=book.assignment.title,
                column=form.cleaned_data["column"] or None,
            )
        except GraderError as error:
            form.add_error(None, str(error))
    return render(
        request,
        "export",
        assignment=book.assignment,
        form=form,
        stored=stored,
        filled=filled,
        encoded=base64.b64encode(filled.data).decode() if filled else "",
        stem=_stem(book.assignment),
        waiting=sum(attempt.pending for each in standings for attempt in each.attempts),
    )


@allow("staff")
def grades(request: Request, assignment: int) -> HttpResponse:
    book = Book(get_object_or_404(Assignment, pk=assignment))
    rows = [each.as_row() for each in book.everyone()]
    return attachment(grades_csv(rows), f"{_stem(book.assignment)}-grades.csv")


@allow("staff")
def work(request: Request, assignment: int) -> FileResponse:
    """The attempts that count, as STUDENT/NAME.py, which `batch` and `tournament` read."""
    book = Book(get_object_or_404(Assignment, pk=assignment))
    spool = tempfile.TemporaryFile()  # noqa: SIM115  The response closes it.
    with zipfile.ZipFile(spool, "w", zipfile.ZIP_DEFLATED) as archive:
        for standing in book.everyone():
            if standing.counted:
                stored = Work.objects.get(pk=standing.counted.submission)
                is_zip = stored.filename.lower().endswith(".zip")
                kind = "zip" if is_zip else split_name(stored.filename)[1] or "py"
                path = f"{safe_name(standing.student.login)}/{standing.item.name}.{kind}"
                archive.writestr(path, bytes(stored.content))
    spool.seek(0)
    return FileResponse(spool, as_attachment=True, filename=f"{_stem(book.assignment)}-work.zip")


def _key(roster: Roster, person: Person) -> str:
    """A student enrolled from another list may be known to the LMS only by e-mail."""
    by_email = person.email and not roster.find(person.login) and roster.find(person.email)
    return person.email if by_email else person.login


def _stem(assignment: Assignment) -> str:
    return slugify(assignment.title) or "assignment"
