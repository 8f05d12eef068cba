"""Rosters, invitation links, passwords and signing in."""

import re
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest
from web.driving import PASSWORD, Visitor
from web.making import days, member

from grader.web import accounts
from grader.web.models import Change, Invitation, Person


@pytest.fixture
def instructor(site):
    return member(site, "instructor")


def links_in(reply):
    return re.findall(r'data-copy="http://[^/]+([^"]+)', reply.text)


def enrol(instructor, text):
    return instructor.post("/people/roster", {"roster": ("roster.csv", text.encode())})


@pytest.fixture
def invited(instructor):
    """(ID, link) of somebody on a roster."""
    login = f"00{secrets.token_hex(4)}"
    reply = enrol(instructor, f"id,name,email\n{login},Zoë Sample,{login}@example.edu\n")
    return login, *links_in(reply)


def test_a_link_works_once_and_only_its_digest_is_stored(site, invited):
    login, link = invited
    assert not Invitation.objects.filter(digest__contains=link.rpartition("/")[2]).exists()
    assert Visitor(site).sign_in(login, "").status == 200
    assert "Zoë Sample" in Visitor(site).get(link).text
    with ThreadPoolExecutor(4) as threads:
        replies = list(threads.map(lambda _: Visitor(site).join(link), range(4)))
    assert sorted(reply.status for reply in replies) == [302, 404, 404, 404]
    for name in (login.upper(), f"{login}@EXAMPLE.edu"):
        assert Visitor(site).sign_in(name).headers["Location"] == "/assignments"


def test_an_expired_link_is_refused(site, invited):
    login, link = invited
    Invitation.objects.filter(person__login=login).update(expires=days(-1))
    assert "has expired" in Visitor(site).join(link).text


def test_a_weak_password_does_not_spend_the_link(site, invited):
    assert "too common" in Visitor(site).join(invited[1], "password").text
    assert Visitor(site).join(invited[1]).status == 302


def test_a_new_link_resets_the_password_and_ends_other_sessions(site, instructor, invited):
    (login, link), old = invited, Visitor(site)
    old.join(link)
    person = Person.objects.get(login=login)
    first, second = (links_in(instructor.post(f"/people/{person.pk}/link"))[0] for _ in "12")
    assert Visitor(site).get(first).status == 404
    assert old.get("/assignments").status == 200
    assert Visitor(site).join(second, "another horse 7").status == 302
    assert old.get("/assignments").status == 302
    assert "do not match" in Visitor(site).sign_in(login).text
    assert Change.objects.filter(student=person, actor=instructor.person).count() == 2


def test_changing_a_password_needs_the_current_one(site, invited):
    (login, link), student = invited, Visitor(site)
    student.join(link)
    new = {"password": "another horse 7", "again": "another horse 7"}
    assert "not your password" in student.post("/password", {**new, "current": "guess"}).text
    assert student.post("/password", {**new, "current": PASSWORD}).status == 302
    assert student.get("/assignments").status == 200
    assert Visitor(site).sign_in(login, "another horse 7").status == 302


def test_sign_in_is_rate_limited_for_that_account_alone(site, invited):
    login, link = invited
    Visitor(site).join(link)
    assert [Visitor(site).sign_in(login, "guess").status for _ in range(6)] == [200] * 5 + [429]
    assert "too many wrong passwords" in Visitor(site).sign_in(login).text
    classmate = member(site).person
    accounts.set_password(classmate, PASSWORD)
    assert [Visitor(site).sign_in(classmate.login).status for _ in range(6)] == [302] * 6


@pytest.mark.parametrize(
    ("wanted", "sent_to"),
    [("/log", "/log"), ("//other.invalid", "/assignments"), ("people", "/assignments")],
)
def test_sign_in_leads_on_only_within_the_site(site, wanted, sent_to):
    assert member(site).get(f"/?next={wanted}").headers["Location"] == sent_to


def test_a_roster_read_again_updates_people_and_adds_nobody(instructor, invited):
    login, _ = invited
    reply = enrol(instructor, f"id,name\n{login.upper()},=New Name\n")
    assert "0 students added, 1 updated" in reply.text
    [row] = [row for row in instructor.post("/people/invitations").rows if row["id"] == login]
    assert row["name"] == "'=New Name"
    assert Visitor(instructor.site).join(row["link"]).status == 302


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,b\n1,2\n", "has no column headed ID"),
        ("id,name\nfine,A\nfine,B\n", "repeats the id"),
        (f"id\nfine\n{'x' * 201}\n", "at most 200 characters"),
        ("id\nfine\nx\0y\n", "at most 200 characters"),
    ],
    ids=["no headings", "repeated", "long", "null"],
)
def test_a_bad_roster_enrols_nobody(instructor, text, cause):
    assert cause in enrol(instructor, text).text
    assert not Person.objects.filter(login="fine").exists()


def test_an_id_is_taken_in_any_letter_case(instructor):
    reply = instructor.post("/people/new", {"login": instructor.person.login.upper(), "role": "ta"})
    assert "That ID is taken" in reply.text


def test_an_instructor_cannot_step_down_and_leave_nobody(instructor):
    person = instructor.person
    reply = instructor.post(f"/people/{person.pk}", {"login": person.login, "role": "student"})
    person.refresh_from_db()
    assert reply.status == 302 and person.is_instructor and person.is_active
