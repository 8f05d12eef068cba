"""Where a student works on one exercise: the spec, the editor, Run and Submit."""

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect

from grader.exercise.course import QuestionUnit
from grader.exercise.submission import source_lines

from .. import catalog, intake
from ..access import Request, allow, from_script, item_for, submission_for
from ..config import MAX_UPLOAD
from ..instances import read_work
from ..marks import Book
from ..models import Draft, Item, Submission
from ..refusal import Refusal, TooFast
from ..server import arrival
from ..templating import render, url
from ..throttle import Throttle
from . import questions
from .submissions import outcome

saving = Throttle(120, 60)


@allow("members")
def workspace(request: Request, item: int) -> HttpResponse:
    me, chosen = request.user, item_for(request.user, item)
    unit = catalog.unit(chosen.name)
    if isinstance(unit, QuestionUnit):
        return questions.show(request, chosen, unit)
    book = Book(chosen.assignment, [me])
    saved = Draft.objects.filter(student=me, item=chosen).first()
    code, origin = saved.text if saved else _text(unit.stub), ""
    if (wanted := request.GET.get("from", "")) == "stub":
        code, origin = _text(unit.stub), "the starter code"
    elif wanted.isdecimal() and len(wanted) < 19:
        earlier = submission_for(me, int(wanted))
        code = _text(read_work(earlier).source)
        origin = f"attempt {earlier.number}" if earlier.number else "an earlier run"
    last = Submission.objects.filter(student=me, item=chosen).order_by("pk").last()
    return render(
        request,
        "workspace",
        item=chosen,
        unit=unit,
        book=book,
        code=code,
        origin=origin,
        saved=saved,
        outcome=outcome(me, last) if last else None,
        max_upload=MAX_UPLOAD,
        too_large=intake.TOO_LARGE,
    )


@allow("members", "POST")
def draft(request: Request, item: int) -> HttpResponse:
    if wait := saving.take(request.user.pk):
        raise TooFast("Your draft has been saved too often.", wait)
    _save_draft(request, item_for(request.user, item))
    return JsonResponse({})


@allow("members", "POST")
def submit(request: Request, item: int) -> HttpResponse:
    arrived = arrival(request)
    chosen = item_for(request.user, item)
    if isinstance(unit := catalog.unit(chosen.name), QuestionUnit):
        return questions.hand_in(request, chosen, unit, arrived)
    # Before anything can be refused, so that no typing is lost.
    code = _save_draft(request, chosen) if "code" in request.POST else ""
    files = {upload.name or "": upload.read() for upload in request.FILES.getlist("files")}
    if not files and not code.strip():
        raise Refusal("There is nothing to hand in. Write some code, or choose a file.")
    submission = intake.accept(
        request.user,
        chosen,
        files or {unit.filename: code.encode()},
        arrived=arrived,
        run=request.POST.get("action") == "run",
        nonce=request.POST.get("nonce", ""),
    )
    if not from_script(request):
        return redirect("submission", submission.pk)
    receipt = {"id": submission.pk, "attempt": submission.number}
    return JsonResponse({**receipt, "result": url("result", submission)}, status=201)


def _save_draft(request: Request, item: Item) -> str:
    if "code" not in request.POST:
        raise Refusal("The request has no code in it.")
    text = request.POST["code"].replace("\r\n", "\n").replace("\0", "")
    intake.save_draft(request.user, item, text)
    return text


def _text(source: bytes) -> str:
    return "\n".join(source_lines(source))
