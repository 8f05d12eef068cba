"""Who can see what: every URL, as every kind of visitor."""

import io
import re
import zipfile

import pytest
from web.driving import SCRIPT, Visitor
from web.making import DIAGNOSIS, RIGHT, WRONG, assign, change, days, member

from grader.web import accounts
from grader.web.models import Comment, Extension, Person
from grader.web.templating import url
from grader.web.urls import urlpatterns

ROLES = ("stranger", "other", "owner", "ta", "instructor")
# By the least of ROLES that is let in.
ALLOWED = {
    "stranger": "sign_in join health sign_out",
    "other": "password home assignment handout item draft submit practice",
    "owner": "submission result report file",
    "ta": "gradebook class class_frame regrade export grades work student comment log",
    "instructor": "new_assignment edit_assignment delete_assignment people roster invitations "
    "new_person person link",
}
LEAST = {name: role for role, names in ALLOWED.items() for name in names.split()}
PRIVATE = "written-by-the-owner"


def contents(reply):
    if reply.body.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(reply.body))
        return "".join(archive.read(name).decode("latin-1") for name in archive.namelist())
    return reply.text


@pytest.fixture
def walk(site):
    """walk(role) gives each (URL's name, method, reply), where the owner has handed work in."""
    assignment, owner = assign(), member(site, name=PRIVATE)
    receipt = owner.submit(assignment.item, f"{WRONG}# {PRIVATE}\n")
    owner.result(receipt)
    author = member(site, "ta").person
    Comment.objects.create(submission_id=receipt.json["id"], author=author, text=PRIVATE)
    values = {
        "assignment": assignment.pk,
        "item": assignment.item,
        "submission": receipt.json["id"],
        "person": owner.person.pk,
        "token": accounts.invite_afresh(member(site).person),
    }

    def as_role(role):
        roles = {"stranger": Visitor(site), "owner": owner}
        visitor = roles.get(role) or member(site, "student" if role == "other" else role)
        for pattern in sorted(urlpatterns, key=lambda each: each.name == "sign_out"):
            path = url(pattern.name, *map(values.get, pattern.pattern.converters))
            yield pattern.name, "GET", visitor.get(path)
            yield pattern.name, "POST", visitor.post(path)
        path = url("item", assignment.item)
        yield (
            "borrow",
            "GET",
            (member(site) if role == "other" else Visitor(site)).get(
                f"{path}?from={receipt.json['id']}"
            ),
        )

    as_role.assignment, as_role.owner = assignment, owner
    return as_role


def test_the_table_of_rights_covers_every_url():
    assert sorted(LEAST) == sorted(pattern.name for pattern in urlpatterns)


@pytest.mark.parametrize("role", ROLES)
def test_every_url_admits_exactly_those_it_should(walk, role):
    answered = set()
    for name, method, reply in walk(role):
        place = (name, method, reply.status)
        if name == "borrow" or ROLES.index(role) < ROLES.index(LEAST[name]):
            is_sent_to_sign_in = reply.headers.get("Location", "").startswith("/?next=")
            assert reply.status in (403, 404, 405) or is_sent_to_sign_in, place
        else:
            is_no_question = name == "practice" and reply.status == 404
            assert reply.status in (200, 302, 400, 405, 409) or is_no_question, place
            answered |= {name} if reply.status != 405 else set()
        if role in ("stranger", "other"):
            assert PRIVATE not in contents(reply), place
        policy = reply.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'") and "frame-ancestors" in policy, place
        assert not re.search(r"unsafe|\*|http", re.sub(r"'sha256-\S+'", "", policy)), place
        assert reply.headers["Cache-Control"] == "no-store"
        assert reply.headers["X-Content-Type-Options"] == "nosniff"
    assert answered == {n for n, least in LEAST.items() if ROLES.index(least) <= ROLES.index(role)}


def test_the_owner_sees_their_work_and_its_feedback(walk):
    pages = {name: reply.text for name, method, reply in walk("owner") if method == "GET"}
    assert DIAGNOSIS in pages["report"]
    assert all(f"# {PRIVATE}" in pages[name] for name in ("item", "submission", "file"))


def test_an_unopened_assignment_does_not_exist_for_students(walk):
    change(walk.assignment, opens=days(1))
    for name, method, reply in walk("owner"):
        assert walk.assignment.title not in reply.text, name
        if LEAST.get(name) in ("other", "owner") and name not in ("home", "password"):
            assert reply.status in (404, 405), (name, method)


def test_somebody_taken_off_the_course_is_a_stranger(walk):
    Person.objects.filter(pk=walk.owner.person.pk).update(is_active=False)
    assert {name for name, _, reply in walk("owner") if reply.status == 200} == {
        *("sign_in", "join", "health")
    }


def test_no_page_or_download_holds_the_reference(site):
    assignment, student = assign("dijkstra"), member(site)
    stub = (site.course / "exercises/dijkstra/dijkstra.py").read_text()
    reference = (site.course / "reference/dijkstra/solution.py").read_text()
    telling = [line.strip() for line in reference.splitlines() if "heappush(" in line]
    replies = [student.report(student.submit(assignment.item, stub))]
    replies += [student.get(f"/items/{assignment.item}"), student.get(assignment.path)]
    replies += [handout := student.get(f"{assignment.path}/handout.zip")]
    assert telling and all(reply.status == 200 for reply in replies)
    assert not [line for line in telling for reply in replies if line in contents(reply)]
    names = zipfile.ZipFile(io.BytesIO(handout.body)).namelist()
    assert not [name for name in names if re.search(r"solution|cases\.json|grader/web/", name)]


def seen_by(student, assignment, receipt):
    page = f"/submissions/{receipt.json['id']}"
    paths = ["/assignments", assignment.path, f"/items/{assignment.item}", page, f"{page}/report"]
    parts = student.result(receipt).values()
    return "".join([*parts, *(student.get(path).text for path in paths)])


# Only the large case, which is hidden, shows this mistake.
FAILS_HIDDEN = RIGHT.replace("sum(numbers)", "sum(numbers) if len(numbers) < 99 else -12345")
SCORE = re.compile(r">6</strong> / 10")


@pytest.mark.parametrize(
    ("settings", "release"),
    [
        ({"feedback": "withheld"}, {"feedback": "at_once"}),
        ({"feedback": "withheld", "early_score": True}, {"feedback": "at_once"}),
        ({"feedback": "when_closed"}, {"due": days(-1), "late_until": days(-0.5)}),
    ],
)
def test_withheld_feedback_is_nowhere_until_it_is_released(site, exercise, settings, release):
    assignment, student = assign(exercise, **settings), member(site)
    receipt = student.submit(assignment.item, FAILS_HIDDEN)
    site.settle()
    seen = seen_by(student, assignment, receipt)
    assert "Public cases only" in seen and "comes later" in seen
    assert bool(SCORE.search(seen)) == assignment.early_score
    staff_see = member(site, "ta").report(receipt).text
    assert "Public cases only" not in staff_see
    assert student.report(receipt).text != staff_see
    change(assignment, **release)
    assert student.report(receipt).text == staff_see
    assert SCORE.search(seen_by(student, assignment, receipt))


def test_an_extension_keeps_feedback_withheld_for_that_student(site):
    assignment, student = assign(feedback="when_closed", due=days(-1)), member(site)
    Extension.objects.create(assignment=assignment, student=student.person, due=days(1))
    assert "Public cases only" in student.report(student.submit(assignment.item, WRONG)).text


def test_a_broken_exercise_shows_its_cause_to_staff_only(site, exercise):
    path = f"/items/{assign(exercise).item}"
    (site.course / "exercises" / exercise / "checks.py").write_text(
        "raise ValueError('classified')"
    )
    to_student, to_staff = member(site).get(path), member(site, "ta").get(path)
    assert to_student.status == 503 and "classified" not in to_student.text
    assert "classified" in to_staff.text


def test_a_form_needs_its_token_and_its_own_origin(site):
    path, student = f"/items/{assign().item}/submit", member(site)
    assert student.post(path, {"code": RIGHT, "csrfmiddlewaretoken": "x" * 32}).status == 403
    assert student.post(path, {"code": RIGHT}, {"Origin": "http://other.invalid"}).status == 403
    assert student.post(path, {"code": RIGHT}, SCRIPT).status == 201


def test_signing_in_after_a_form_was_turned_away_leads_to_a_page(site):
    assert Visitor(site).post("/people/roster").headers["Location"] == "/?next=/assignments"
    reply = member(site, "instructor").get("/people/roster")
    assert (reply.status, reply.headers["Allow"]) == (405, "POST") and "Go back" in reply.text


def test_there_are_no_debug_pages(site):
    for path in ("/admin/", "/static/", "/items/" + "9" * 40, "/submissions/0", "/%00"):
        reply = member(site).get(path)
        assert reply.status == 404 and "no such page" in reply.text, path
    assert "--url" in Visitor(site, {"Host": "other.invalid"}).get("/").text


def test_peoples_text_stays_text(site):
    text = "<x-tag a='\">{{ 7*7 }}"
    assignment, student = assign(title=text, instructions=text), member(site, name=text)
    staff = member(site, "instructor", name=text)
    receipt = student.submit(assignment.item, files=("<x-tag>.py", f"{WRONG}# {text}".encode()))
    student.result(receipt)
    page, own = f"/submissions/{receipt.json['id']}", f"/students/{student.person.pk}"
    staff.post(f"{page}/comment", {"text": text})
    staff.post(assignment.path + own, {"form": "extension", "extra_attempts": 1, "reason": text})
    staff.post(f"/items/{assignment.item}/draft", {"code": f"</textarea>{text}"})
    tabs = ("", "/gradebook", "/class/page", "/edit", "/export", own)
    others = (page, f"{page}/report", "/log", "/people", f"/items/{assignment.item}")
    for path in (*(assignment.path + tab for tab in tabs), *others):
        seen = staff.get(path).text
        assert "&lt;x-tag" in seen and "<x-tag" not in seen, path
