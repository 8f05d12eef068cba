from django.contrib import auth, messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme

from .. import accounts
from ..access import Request, allow
from ..forms import ChangePasswordForm, FirstInstructorForm, NewPasswordForm, SignInForm
from ..models import Person, Role
from ..refusal import TooFast
from ..templating import render


@allow("anyone", "GET", "POST")
def sign_in(request: Request) -> HttpResponse:
    form = SignInForm(request.POST or None)
    status = 200
    if form.is_valid():
        try:
            if person := _authenticate(request, **form.cleaned_data):
                auth.login(request, person)
            else:
                form.add_error(None, "That ID and password do not match.")
        except TooFast as error:
            form.add_error(None, str(error))
            status = error.status
    if request.user.is_authenticated and not form.errors:
        wanted = request.GET.get("next", "")
        safe = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None)
        return redirect(wanted if safe else "home")
    unclaimed = not Person.objects.filter(role=Role.INSTRUCTOR).exists()
    return render(request, "sign_in", status, form=form, unclaimed=unclaimed)


@allow("anyone", "POST")
def sign_out(request: Request) -> HttpResponse:
    auth.logout(request)
    return redirect("sign_in")


@allow("anyone", "GET", "POST")
def join(request: Request, token: str) -> HttpResponse:
    """Opening the link does not spend it, since mail scanners open links."""
    invitation = accounts.find_invitation(token)
    person = invitation.person or Person(role=Role.INSTRUCTOR)
    form = NewPasswordForm(request.POST or None)
    details = None if person.pk else FirstInstructorForm(request.POST or None, instance=person)
    if form.is_valid() and (details is None or details.is_valid()):
        accounts.redeem(invitation, person, form.cleaned_data["password"])
        auth.login(request, person)
        messages.success(request, f"Your password is set. Next time, sign in as {person.login}.")
        return redirect("home")
    return render(request, "join", person=invitation.person, form=form, details=details)


@allow("members", "GET", "POST")
def password(request: Request) -> HttpResponse:
    form = ChangePasswordForm(request.POST or None)
    if form.is_valid():
        if _authenticate(request, request.user.login, form.cleaned_data["current"]):
            accounts.set_password(request.user, form.cleaned_data["password"])
            auth.update_session_auth_hash(request, request.user)
            messages.success(request, "Your password is changed. Other browsers are signed out.")
            return redirect("home")
        form.add_error("current", "That is not your password.")
    return render(request, "password", form=form)


def _authenticate(request: Request, login: str, password: str) -> Person | None:
    return accounts.authenticate(login, password, request.META.get("REMOTE_ADDR", ""))
