"""Enrolment, invitation links and signing in."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from grader.classroom.roster import read_roster

from . import pulse
from .models import Invitation, Person, Role, RosterFile
from .refusal import Refusal, TooFast
from .throttle import Throttle

LINK_DAYS = 14
MAX_PEOPLE = 20_000
# Only failures count. The tight limit is per address, so that nobody can lock a classmate out.
by_account_and_address = Throttle(5, 300)
by_account = Throttle(50, 300)
by_address = Throttle(200, 300)


def authenticate(name: str, password: str, address: str) -> Person | None:
    """`name` is an ID or an e-mail address, in any letter case."""
    active = Person.objects.filter(is_active=True)
    found = list(active.filter(login__iexact=name) or active.filter(email__iexact=name)[:2])
    person = found[0] if len(found) == 1 and found[0].has_joined else None
    # A new password starts a new count, so that a reset link ends a lock-out.
    account = (person.pk, person.password) if person else name.casefold()
    limits = [
        (by_account_and_address, (account, address)),
        (by_address, address),
        (by_account, account),
    ]
    for index, (throttle, key) in enumerate(limits):
        if wait := throttle.take(key):
            for earlier, earlier_key in limits[:index]:
                earlier.give_back(earlier_key)
            raise TooFast("There have been too many wrong passwords.", wait)
    if person is None:
        make_password(password)  # Takes as long as a check, so time does not tell who is enrolled.
    if person is None or not person.check_password(password):
        return None
    for throttle, key in limits:
        throttle.give_back(key)
    return person


def invite(people: Sequence[Person | None]) -> list[str]:
    """A token for each. Only its digest is stored, so a copy of the database opens no account."""
    tokens = [secrets.token_urlsafe(24) for _ in people]
    now = timezone.now()
    Invitation.objects.filter(expires__lt=now).delete()
    Invitation.objects.bulk_create(
        Invitation(person=person, digest=_digest(token), expires=now + timedelta(days=LINK_DAYS))
        for person, token in zip(people, tokens, strict=True)
    )
    return tokens


@transaction.atomic
def invite_afresh(person: Person | None) -> str:
    """Their earlier links stop working. Their password works until the new link is used."""
    Invitation.objects.filter(person=person).delete()
    return invite([person])[0]


def find_invitation(token: str) -> Invitation:
    valid = Invitation.objects.filter(digest=_digest(token), expires__gt=timezone.now())
    invitation = valid.exclude(person__is_active=False).first()
    if invitation is None:
        raise _spent()
    return invitation


@transaction.atomic
def redeem(invitation: Invitation, person: Person, password: str) -> None:
    if not Invitation.objects.filter(pk=invitation.pk).delete()[0]:
        raise _spent()
    set_password(person, password)


def set_password(person: Person, password: str) -> None:
    """Ends the person's sessions and links."""
    person.set_password(password)
    person.save(update_fields=["password"] if person.pk else None)
    Invitation.objects.filter(person=person).delete()


@dataclass
class Enrolment:
    added: list[Person] = field(default_factory=list)
    updated: list[Person] = field(default_factory=list)
    absent: list[Person] = field(default_factory=list)
    """Enrolled students who are not in the file. They stay enrolled."""
    dropped: list[Person] = field(default_factory=list)
    """People in the file who were taken off the course. They stay off."""


@transaction.atomic
def enrol(filename: str, content: bytes) -> Enrolment:
    """Somebody already here under any of their ids keeps their account, role and work."""
    roster = read_roster(content, filename)
    if len(roster.people) > MAX_PEOPLE:
        raise Refusal(f"{filename} lists more than {MAX_PEOPLE:,} people, which is the limit.")
    everyone = list(Person.objects.all())
    by_login = {person.login.casefold(): person for person in everyone}
    by_email = {person.email.casefold(): person for person in everyone if person.email}
    ids = {entry.id.casefold() for entry in roster.people}
    outcome, seen = Enrolment(), set()
    for entry in roster.people:
        _check_fits(filename, entry.id, entry.name, entry.email)
        # An account that another row names outright is that row's.
        aliases = [by_login.get(key.casefold()) for key in sorted(entry.keys)]
        aliases.append(by_email.get(entry.email.casefold()))
        free = (each for each in aliases if each and each.login.casefold() not in ids)
        person = by_login.get(entry.id.casefold()) or next(free, None)
        if person is None:
            person = Person(login=entry.id, name=entry.name, email=entry.email)
            by_login[entry.id.casefold()] = person
            outcome.added.append(person)
        elif person.login in seen:
            raise Refusal(f"Two rows of {filename} match the account {person.login}. Remove one.")
        elif not person.is_active:
            outcome.dropped.append(person)
        elif not person.is_staff:
            details = (entry.name or person.name, entry.email or person.email)
            if details != (person.name, person.email):
                person.name, person.email = details
                outcome.updated.append(person)
        seen.add(person.login)
    Person.objects.bulk_create(outcome.added, batch_size=500)
    Person.objects.bulk_update(outcome.updated, ["name", "email"], batch_size=500)
    outcome.absent = [
        person
        for person in everyone
        if person.role == Role.STUDENT and person.is_active and person.login not in seen
    ]
    if roster.lms:
        RosterFile.objects.all().delete()
        RosterFile.objects.create(filename=filename, lms=roster.lms, content=content)
    pulse.changed.beat_on_commit()
    return outcome


def _check_fits(filename: str, *values: str) -> None:
    for value in values:
        if len(value) > 200 or "\0" in value:
            raise Refusal(
                f"{filename} has {value[:40]!r} as an ID, name or address. Each must be text of "
                "at most 200 characters."
            )


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _spent() -> Refusal:
    return Refusal(
        "This link has been used, replaced or has expired. If you have set a password, sign in. "
        "Otherwise ask your instructor for a new link.",
        404,
    )
