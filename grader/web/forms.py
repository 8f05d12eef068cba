"""The forms for accounts and for rulings on grades. The assignment's has a file of its own."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password

from .models import Item, Person


class Moment(forms.DateTimeField):
    """A date and time in the active time zone."""

    def __init__(self, **options: Any) -> None:
        widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
        super().__init__(widget=widget, **options)

    def to_python(self, value: Any) -> datetime | None:
        try:
            return super().to_python(value)
        except forms.ValidationError as error:
            if error.code != "ambiguous_timezone":
                raise
            advice = "In %(current_timezone)s the clocks change then. Choose another time."
            raise forms.ValidationError(advice, params=error.params) from error

    def validate(self, value: datetime | None) -> None:
        super().validate(value)
        if value and not 2000 <= value.year < 2200:
            raise forms.ValidationError(f"Check the year: it is {value.year}.")


def reason_field(*, required: bool = True) -> forms.CharField:
    return forms.CharField(
        max_length=1000, required=required, help_text="For the log, which only staff see."
    )


def _password_field(label: str, autocomplete: str, help_text: str = "") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(
        label=label, strip=False, max_length=1000, widget=widget, help_text=help_text
    )


class SignInForm(forms.Form):
    login = forms.CharField(
        label="ID or e-mail",
        max_length=254,
        widget=forms.TextInput(
            {"autocomplete": "username", "autocapitalize": "none", "autofocus": True}
        ),
    )
    password = _password_field("Password", "current-password")


class NewPasswordForm(forms.Form):
    password = _password_field("New password", "new-password", "At least 8 characters.")
    again = _password_field("Type it again", "new-password")

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        validate_password(password)
        return password

    def clean_again(self) -> None:
        if self.cleaned_data["again"] != self.data.get("password"):
            raise forms.ValidationError("The two passwords differ.")


class ChangePasswordForm(NewPasswordForm):
    current = _password_field("Current password", "current-password")
    field_order = ("current", "password", "again")


class PersonForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Person
        fields = ("login", "name", "email", "role", "is_active")
        help_texts = {
            "login": "What they sign in with. For a student, use the ID in your LMS.",
            "is_active": "Somebody who is not enrolled cannot sign in. Their work is kept.",
        }


class FirstInstructorForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Person
        fields = ("name", "login")
        labels = {"name": "Your name", "login": "Username"}


class RosterForm(forms.Form):
    roster = forms.FileField(
        label="Roster file",
        help_text="A CSV with an ID or e-mail column, or your LMS's gradebook export.",
    )


class CommentForm(forms.Form):
    text = forms.CharField(
        label="Comment",
        max_length=10_000,
        widget=forms.Textarea({"rows": 3}),
        help_text="The student sees it at once. Markdown works.",
    )


class ExtensionForm(forms.Form):
    due = Moment(label="New due time", required=False)
    extra_attempts = forms.IntegerField(min_value=0, max_value=1000, required=False)
    reason = reason_field()

    def __init__(self, *args: Any, usual: datetime, **options: Any) -> None:
        super().__init__(*args, **options)
        self._usual = usual

    def clean_due(self) -> datetime | None:
        due: datetime | None = self.cleaned_data["due"]
        if due and due <= self._usual:
            raise forms.ValidationError("This must be later than the assignment's due time.")
        return due


class OverrideForm(forms.Form):
    score = forms.DecimalField(
        min_value=0, decimal_places=2, required=False, help_text="Final: no late penalty applies."
    )
    reason = reason_field()
    action = forms.ChoiceField(choices=[(each, each) for each in ("score", "excuse", "remove")])

    def __init__(self, *args: Any, possible: float | None, **options: Any) -> None:
        super().__init__(*args, **options)
        self._possible = possible

    def clean_score(self) -> float | None:
        score = self.cleaned_data["score"]
        if self.data.get(self.add_prefix("action")) != "score":
            return None
        if score is None:
            raise forms.ValidationError("Give a score.")
        if self._possible is None:
            raise forms.ValidationError("The exercise does not load, so its points are unknown.")
        if float(score) > self._possible:
            raise forms.ValidationError(f"The exercise is out of {self._possible:g}.")
        return float(score)


class RegradeForm(forms.Form):
    items = forms.TypedMultipleChoiceField(
        label="Exercises", coerce=int, widget=forms.CheckboxSelectMultiple
    )
    reason = reason_field()

    def __init__(self, *args: Any, items: Sequence[tuple[Item, str]], **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["items"].choices = [(item.pk, text) for item, text in items]  # type: ignore[attr-defined]


class ExportForm(forms.Form):
    export = forms.FileField(
        label="The LMS's gradebook export",
        required=False,
        help_text="From Canvas, Moodle, Blackboard or Brightspace.",
    )
    column = forms.CharField(
        max_length=300,
        required=False,
        help_text="The column to fill in. By default, the one named like this assignment.",
    )
