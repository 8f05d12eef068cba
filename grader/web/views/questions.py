"""A question worked by hand: the student's own instance, and fresh ones for practice."""

import json
import secrets
from collections.abc import Mapping
from datetime import datetime

from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from grader.errors import GraderError
from grader.exercise.by_hand.tables import Table
from grader.exercise.by_hand.typed import MAX_BYTES, UnreadableAnswers, read_texts, written
from grader.exercise.course import QuestionUnit
from grader.judge.by_hand import mark_answers
from grader.report.by_hand import Posed, boxes_of

from .. import catalog, intake
from ..access import Request, allow, item_for
from ..instances import posed_to
from ..marks import Book
from ..models import Draft, Item, Submission
from ..refusal import Refusal, TooFast
from ..templating import render, url
from ..throttle import Throttle
from .submissions import outcome

MAX_BOX = 300
"""Characters in one box."""
practising = Throttle(120, 60)


def show(request: Request, item: Item, unit: QuestionUnit) -> HttpResponse:
    saved = Draft.objects.filter(student=request.user, item=item).first()
    try:
        filled = dict(json.loads(saved.text)) if saved else {}
    except (ValueError, TypeError, RecursionError):
        filled = {}
    return _page(request, item, posed_to(request.user, item, unit), filled, saved=saved)


def hand_in(request: Request, item: Item, unit: QuestionUnit, arrived: datetime) -> HttpResponse:
    posed = posed_to(request.user, item, unit)
    filled = _filled(request, posed)
    intake.save_draft(request.user, item, json.dumps(filled))
    try:
        answers = _read(posed, filled)
        # What is stored is what was understood, so that grading cannot read it otherwise.
        parts = [part for part in posed.problem.parts if part.name in answers]
        texts = {part.name: part.form.write(answers[part.name]) for part in parts}
        if len(content := written(posed.code, texts).encode()) > MAX_BYTES:
            raise Refusal("The answers are far too long.", 413)
        nonce = request.POST.get("nonce", "")
        intake.accept(request.user, item, {unit.filename: content}, arrived=arrived, nonce=nonce)
    except (Refusal, UnreadableAnswers) as error:
        return _page(request, item, posed, filled, error=error)
    return redirect(f"{url('item', item)}#marks")


@allow("members", "GET", "POST")
def practice(request: Request, item: int) -> HttpResponse:
    """Nothing is stored. Its seeds cannot be a graded instance's, which come from the secret."""
    chosen = item_for(request.user, item)
    if not isinstance(unit := catalog.unit(chosen.name), QuestionUnit):
        raise Http404
    if not (seed := request.GET.get("draw", "")[:40]):
        return redirect(f"{url('practice', chosen)}?draw={secrets.token_hex(8)}")
    if wait := practising.take(request.user.pk):
        raise TooFast("That is too many practice pages in a minute.", wait)
    posed = Posed(unit, unit.question.instance(f"practice {seed}".encode()))
    filled, result, error = _filled(request, posed), None, None
    try:
        if request.method == "POST":
            answers = {} if "give_up" in request.POST else _read(posed, filled)
            result = mark_answers(unit.name, posed.problem, answers)
    except (Refusal, UnreadableAnswers) as refused:
        error = refused
    context = {"item": chosen, "posed": posed, "filled": filled, "result": result}
    return render(request, "practice", _status(error), **context, **_complaints(error))


def _filled(request: Request, posed: Posed) -> dict[str, str]:
    boxes = [box for part in posed.problem.parts for row in boxes_of(part) for box in row]
    return {box.name: request.POST.get(f"box.{box.name}", "").replace("\0", "") for box in boxes}


def _read(posed: Posed, filled: Mapping[str, str]) -> dict[str, object]:
    if max(map(len, filled.values())) > MAX_BOX:
        raise Refusal(f"A box holds at most {MAX_BOX} characters.", 413)
    texts = {}
    for part in posed.problem.parts:
        cells = [[filled[box.name] for box in row] for row in boxes_of(part)]
        texts[part.name] = part.form.typed(cells) if isinstance(part.form, Table) else cells[0][0]
    if not (answers := read_texts(posed.problem, texts)):
        raise Refusal("There is nothing to mark yet. Fill in an answer.")
    return answers


def _status(error: GraderError | None) -> int:
    return error.status if isinstance(error, Refusal) else 400 if error else 200


def _complaints(error: GraderError | None) -> dict[str, object]:
    return {"error": error, "faults": error.faults if isinstance(error, UnreadableAnswers) else {}}


def _page(
    request: Request,
    item: Item,
    posed: Posed,
    filled: Mapping[str, str],
    *,
    saved: Draft | None = None,
    error: GraderError | None = None,
) -> HttpResponse:
    me = request.user
    book = Book(item.assignment, [me])
    last = Submission.objects.filter(student=me, item=item).order_by("pk").last()
    return render(
        request,
        "question",
        _status(error),
        item=item,
        book=book,
        posed=posed,
        filled=filled,
        saved=saved,
        nonce=secrets.token_hex(16),
        outcome=outcome(me, last) if last else None,
        solved=book.terms(me).shows_solution(timezone.now()),
        **_complaints(error),
    )
