"""One submission: its result, report, code and comments."""

import threading
import time
from dataclasses import dataclass

from django.contrib import messages
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone

from grader.errors import GraderError
from grader.exercise.course import QuestionUnit
from grader.exercise.submission import source_lines

from .. import catalog, pulse
from ..access import Request, allow, submission_for
from ..forms import CommentForm
from ..instances import posed_to, read_work
from ..marks import Book
from ..models import Comment, Grading, Person, Report, Submission
from ..refusal import Refusal
from ..server import THREADS
from ..templating import attachment, fragment, framed, render
from ..terms import Terms

WAIT_SECONDS = 10
_waiters = threading.BoundedSemaphore(THREADS // 2)


@dataclass(frozen=True)
class Outcome:
    """As much of a submission's result as one person may see."""

    submission: Submission
    shown: Grading | None
    """The grading whose report they may read."""
    scored: Grading | None
    """The grading whose score they may know."""

    @property
    def withheld(self) -> bool:
        return self.submission.number is not None and (self.shown is None or self.shown.public)

    @property
    def waiting(self) -> bool:
        return any(
            each.pending and each.score is None for each in (self.shown, self.scored) if each
        )


def outcome(viewer: Person, submission: Submission) -> Outcome:
    terms, now = Terms.of(submission.item.assignment, viewer), timezone.now()
    gradings = {grading.public: grading for grading in submission.gradings.all()}
    hidden = gradings.get(False)
    shown = hidden if hidden and terms.shows_feedback(now) else gradings.get(True)
    return Outcome(submission, shown, hidden if terms.shows_score(now) else None)


@allow("members")
def page(request: Request, submission: int) -> HttpResponse:
    chosen = submission_for(request.user, submission)
    posed = None
    try:
        if isinstance(unit := catalog.unit(chosen.item.name), QuestionUnit):
            posed = posed_to(chosen.student, chosen.item, unit)
        work = read_work(chosen)
        sources = {work.origin or chosen.work.filename: work.source, **work.helpers}
    except GraderError:
        sources = {}
    return render(
        request,
        "submission",
        outcome=outcome(request.user, chosen),
        book=Book(chosen.item.assignment, [chosen.student]),
        sources={name: "\n".join(source_lines(source)) for name, source in sources.items()},
        comments=chosen.comments.select_related("author"),
        form=CommentForm(),
        posed=posed,
    )


@allow("members")
def result(request: Request, submission: int) -> HttpResponse:
    """Answers as soon as the result is there, or with `waiting` after a while."""
    chosen = submission_for(request.user, submission)
    deadline = time.monotonic() + WAIT_SECONDS
    # Half the threads stay free for taking work in. Whoever gets none asks again shortly.
    patient = "now" not in request.GET and _waiters.acquire(blocking=False)
    try:
        while True:
            revision = pulse.changed.revision
            current = outcome(request.user, chosen)
            if not (current.waiting and patient and time.monotonic() < deadline):
                break
            pulse.changed.wait(revision, 1)
    finally:
        if patient:
            _waiters.release()
    if current.waiting:
        return JsonResponse({"waiting": True})
    book = Book(chosen.item.assignment, [chosen.student])
    parts = {
        name: fragment(request, f"_{name}", outcome=current, book=book, item=chosen.item)
        for name in ("outcome", "history", "standing")
    }
    return JsonResponse({"waiting": False, "parts": parts})


@allow("members")
def report(request: Request, submission: int) -> HttpResponse:
    shown = outcome(request.user, submission_for(request.user, submission)).shown
    if shown is None:
        raise Http404
    stored = get_object_or_404(Report, grading=shown)
    return framed(stored.html, stored.policy)


@allow("members")
def file(request: Request, submission: int) -> HttpResponse:
    work = submission_for(request.user, submission).work
    return attachment(bytes(work.content), work.filename)


@allow("staff", "POST")
def comment(request: Request, submission: int) -> HttpResponse:
    chosen, form = submission_for(request.user, submission), CommentForm(request.POST)
    if chosen.number is None:
        raise Refusal("Runs are not kept. Comment on an attempt.")
    if not form.is_valid():
        raise Refusal("A comment must have some text, and at most 10,000 characters.")
    Comment.objects.create(submission=chosen, author=request.user, text=form.cleaned_data["text"])
    messages.success(request, "Your comment is posted.")
    return redirect("submission", chosen.pk)
