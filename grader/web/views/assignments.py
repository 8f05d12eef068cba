"""Instructors set assignments."""

from datetime import timedelta

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone

from .. import changes
from ..access import Request, allow
from ..assignment_form import AssignmentForm, in_use, remove
from ..models import Assignment, Change
from ..refusal import Refusal
from ..templating import render


@allow("instructors", "GET", "POST")
def edit(request: Request, assignment: int | None = None) -> HttpResponse:
    stored = None if assignment is None else get_object_or_404(Assignment, pk=assignment)
    form = AssignmentForm(request.POST or None, stored or _blank())
    if not form.is_valid():
        current = stored and Assignment.objects.get(pk=stored.pk)
        unused = bool(current and not in_use(current.items.all()))
        return render(request, "edit_assignment", form=form, assignment=current, unused=unused)
    me, reason = request.user, form.cleaned_data["reason"]
    if stored:
        with changes.logging_marks(me, stored, "Mark moved by the settings", reason):
            form.save()
            for name, (before, after) in form.differences().items():
                what = f"Setting: {form[name].label}"
                Change.objects.create(
                    actor=me,
                    assignment=stored,
                    what=what,
                    before=before,
                    after=after,
                    reason=reason,
                )
    else:
        with transaction.atomic():
            Change.objects.create(actor=me, assignment=form.save(), what="Assignment created")
    messages.success(request, f"{form.instance.title} is saved.")
    return redirect("assignment", form.instance.pk)


@allow("instructors", "POST")
@transaction.atomic
def delete(request: Request, assignment: int) -> HttpResponse:
    chosen = get_object_or_404(Assignment, pk=assignment)
    if in_use(chosen.items.all()):
        raise Refusal(f"{chosen.title} has grades, so it cannot be deleted.", 409)
    remove(chosen.items.all())
    chosen.delete()
    Change.objects.create(actor=request.user, what="Assignment deleted", before=chosen.title)
    messages.success(request, f"{chosen.title} is deleted.")
    return redirect("home")


def _blank() -> Assignment:
    now = timezone.localtime().replace(second=0, microsecond=0)
    due = (now + timedelta(days=7)).replace(hour=23, minute=59)
    return Assignment(opens=now, due=due, time_zone=timezone.get_current_timezone_name())
