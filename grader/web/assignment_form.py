from collections import defaultdict
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.db.models import Q, QuerySet
from django.utils import timezone

from grader.errors import GraderError

from . import catalog
from .changes import logged_time
from .forms import Moment, reason_field
from .middleware import zone_names
from .models import Assignment, Counts, Feedback, Item, Role, Submission

_TIMES = ("opens", "due", "late_until")
_PENALTIES = ("late_percent", "late_percent_per_day")
_MOVES_MARKS = {"exercises", "due", *_PENALTIES, "grace_minutes", "counts"}


def _percent(label: str, help_text: str) -> forms.FloatField:
    return forms.FloatField(
        label=label, help_text=help_text, min_value=0, max_value=100, required=False
    )


class AssignmentForm(forms.ModelForm):  # type: ignore[type-arg]
    exercises = forms.MultipleChoiceField(
        widget=forms.CheckboxSelectMultiple, error_messages={"required": "Choose at least one."}
    )
    time_zone = forms.ChoiceField(
        choices=lambda: [(name, name.replace("_", " ")) for name in sorted(zone_names())],
        help_text="Of the times here. Students see theirs.",
    )
    opens = Moment()
    due = Moment()
    late_until = Moment(
        label="Accept late work until", required=False, help_text="Empty for no late work."
    )
    late_percent = _percent("Flat penalty (%)", "Of the score, for being late at all.")
    late_percent_per_day = _percent("Daily penalty (%)", "For each day, or part of one.")
    grace_minutes = forms.IntegerField(
        label="Grace period (minutes)", min_value=0, max_value=10_000, required=False
    )
    attempts = forms.IntegerField(
        label="Attempts per exercise",
        min_value=1,
        max_value=1000,
        required=False,
        help_text="Empty for no limit. Runs are free.",
    )
    counts = forms.ChoiceField(label="Score that counts", choices=Counts.choices)
    feedback = forms.ChoiceField(
        label="Show feedback on the hidden cases",
        choices=Feedback.choices,
        help_text="Until then, a submission's report covers the public cases only.",
    )
    reason = reason_field(required=False)

    class Meta:
        model = Assignment
        fields = (
            *("title", "instructions", "time_zone", *_TIMES, *_PENALTIES, "grace_minutes"),
            *("attempts", "counts", "feedback", "early_score"),
        )
        labels = {"early_score": "Show the score even while that feedback is withheld"}
        help_texts = {"instructions": "Optional. Markdown works."}
        widgets = {"instructions": forms.Textarea({"rows": 2})}

    def __init__(self, data: Any, assignment: Assignment) -> None:
        super().__init__(data, instance=assignment)
        self._held = [item.name for item in assignment.items.all()] if assignment.pk else []
        self._before = self._settings(self._held)
        self.initial["exercises"] = self._held
        self.fields["exercises"].choices = _choices(self._held)  # type: ignore[attr-defined]
        for name in _TIMES:
            if moment := getattr(assignment, name):
                self.initial[name] = timezone.make_naive(moment, ZoneInfo(assignment.time_zone))

    def full_clean(self) -> None:
        zone = self.data.get("time_zone")
        with timezone.override(zone if zone in zone_names() else "UTC"):
            super().full_clean()

    def clean_exercises(self) -> list[str]:
        names: list[str] = self.cleaned_data["exercises"]
        for name in set(names) - set(self._held):
            try:
                unit = catalog.unit(name)
                unit.possible, unit.spec  # noqa: B018  Loading them is the test.
                if not unit.by_hand:
                    unit.frozen(), unit.frozen(public=True)
            except GraderError as error:
                raise forms.ValidationError(str(error)) from error
        if self.instance.pk and (used := in_use(self.instance.items.exclude(name__in=names))):
            raise forms.ValidationError(f"{used[0].name} has grades, so it must stay.")
        return names

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        for name in (*_PENALTIES, "grace_minutes"):
            if name in values:
                values[name] = values[name] or 0
        opens, due, late_until = map(values.get, _TIMES)
        if opens and due and due <= opens:
            self.add_error("due", "This must be later than the opening time.")
        if due and late_until and late_until <= due:
            self.add_error("late_until", "This must be later than the due time.")
        if any(map(values.get, _PENALTIES)) and not late_until and "late_until" in values:
            self.add_error("late_until", "There is a late penalty, so say when late work ends.")
        return values

    def _post_clean(self) -> None:
        super()._post_clean()  # type: ignore[misc]
        if self.errors or self.cleaned_data["reason"] or not self.instance.pk:
            return
        if _MOVES_MARKS & set(self.differences()) and in_use(self.instance.items.all()):
            self.add_error("reason", "This change can move marks, so give a reason.")

    def differences(self) -> dict[str, tuple[str, str]]:
        """By field, its old and new value in words."""
        after = self._settings(self.cleaned_data["exercises"])
        return {
            name: (self._in_words(self._before[name]), self._in_words(value))
            for name, value in after.items()
            if value != self._before[name] and name != "instructions"
        }

    def save(self, commit: bool = True) -> Assignment:
        assignment: Assignment = super().save()
        names = self.cleaned_data["exercises"]
        remove(assignment.items.exclude(name__in=names))
        for position, name in enumerate(names):
            Item.objects.update_or_create({"position": position}, assignment=assignment, name=name)
        return assignment

    def _settings(self, names: list[str]) -> dict[str, Any]:
        stored = {name: getattr(self.instance, name) for name in self.Meta.fields}
        return {**stored, "exercises": ", ".join(sorted(names))}

    def _in_words(self, value: Any) -> str:
        if isinstance(value, datetime):
            return logged_time(value, self.instance)
        if isinstance(value, float):
            return f"{value:g}"
        return "none" if value is None else str(value).replace("_", " ")


def in_use(items: QuerySet[Item]) -> list[Item]:
    """Those with a student's attempt or an override."""
    attempts = Submission.objects.filter(student__role=Role.STUDENT, number__isnull=False)
    return list(items.filter(Q(pk__in=attempts.values("item")) | Q(override__isnull=False)))


def remove(items: QuerySet[Item]) -> None:
    """Runs and the staff's trials go with them. The database refuses to lose anything more."""
    trials = Q(number=None) | ~Q(student__role=Role.STUDENT)
    Submission.objects.filter(trials, item__in=items).delete()
    items.delete()


def _choices(held: list[str]) -> list[tuple[str, list[tuple[str, str]]]]:
    topics = defaultdict(list)
    for name in sorted({*catalog.course().names, *held}):
        try:
            exercise = catalog.unit(name).exercise
            topics[exercise.topic].append((name, exercise.title))
        except GraderError:
            topics["Needs mending"].append((name, name))
    return sorted(topics.items())
