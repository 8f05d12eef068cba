"""The list of assignments, and one assignment's page."""

import functools

from django.db.models import Count
from django.http import Http404, HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.text import slugify

from grader.authoring.handout import handout as make_handout
from grader.exercise.course import Unit

from .. import catalog
from ..access import Request, allow, assignment_for
from ..marks import Book
from ..models import Assignment, Comment, Grading, Person, Role, Submission
from ..templating import attachment, render
from ..terms import Terms


@allow("members")
def home(request: Request) -> HttpResponse:
    me, now = request.user, timezone.now()
    assignments = Assignment.objects.all()
    if me.is_staff:
        students = Person.objects.filter(role=Role.STUDENT, is_active=True)
        attempts = Submission.objects.filter(student__in=students, number__isnull=False)
        counts = attempts.values_list("item__assignment").annotate(Count("student", distinct=True))
        return render(
            request,
            "staff_home",
            assignments=assignments.prefetch_related("items"),
            submitted=dict(counts),
            students=students.count(),
            usual_terms=Terms,
        )
    books = [Book(each, [me]) for each in assignments.filter(opens__lte=now)]
    return render(
        request,
        "home",
        current=[book for book in books if book.terms(me).accepts(now)],
        past=[book for book in reversed(books) if not book.terms(me).accepts(now)],
        commented=_commented(me),
    )


@allow("members")
def assignment(request: Request, assignment: int) -> HttpResponse:
    book = Book(assignment_for(request.user, assignment), [request.user])
    has_handout, commented = bool(_programming(book.assignment)), _commented(request.user)
    return render(request, "assignment", book=book, has_handout=has_handout, commented=commented)


@allow("members")
def handout(request: Request, assignment: int) -> HttpResponse:
    chosen = assignment_for(request.user, assignment)
    if not (units := _programming(chosen)):
        raise Http404
    return attachment(_handout(units), f"{slugify(chosen.title) or 'handout'}.zip")


@allow("anyone")
def health(request: Request) -> HttpResponse:
    """For monitoring. It fails if the database does."""
    return JsonResponse({"waiting": Grading.objects.filter(pending=True).count()})


def _programming(assignment: Assignment) -> tuple[Unit, ...]:
    known = catalog.course().names
    units = [catalog.unit(item.name) for item in assignment.items.all() if item.name in known]
    return tuple(unit for unit in units if not unit.by_hand)


@functools.lru_cache(maxsize=16)
def _handout(units: tuple[Unit, ...]) -> bytes:
    """The catalog makes a new Unit when its files change, so no stale zip is served."""
    return make_handout(catalog.course(), [unit.name for unit in units])


def _commented(person: Person) -> dict[int, int]:
    """By item, the submission that was last commented on."""
    comments = Comment.objects.filter(submission__student=person)
    return dict(comments.values_list("submission__item", "submission"))
