"""Policy, the staff's rulings, the log and the exports."""

import base64
import csv
import io
import json
import re
import zipfile
from datetime import UTC, datetime

import pytest
from support import run_cli
from web.driving import SCRIPT, assignment_fields
from web.making import RIGHT, WRONG, assign, days, grading, mark, member

from grader.web.models import Assignment, Change, Submission


@pytest.fixture
def ta(site):
    return member(site, "ta")


@pytest.fixture
def student(site):
    return member(site)


def hand_in(student, assignment, *sources):
    receipts = [student.submit(assignment.item, source) for source in sources]
    for receipt in receipts:
        student.result(receipt)
    return receipts


def logged(assignment, student):
    entries = Change.objects.filter(assignment=assignment, student=student.person).order_by("pk")
    return list(entries.values_list("actor", "before", "after", "reason"))


def override(ta, assignment, student, **fields):
    form = f"item{assignment.item}"
    fields = {f"{form}-{name}": value for name, value in {"action": "score", **fields}.items()}
    return ta.post(f"{assignment.path}/students/{student.person.pk}", {"form": form, **fields})


LATE = {"due": days(-1.5), "late_until": days(1), "late_percent": 5, "late_percent_per_day": 10}


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"counts": "best"}, "10"),
        ({"counts": "latest"}, "6"),
        (LATE, "7.5"),
        ({**LATE, "counts": "latest"}, "4.5"),
        ({**LATE, "due": days(-0.01), "grace_minutes": 600}, "10"),
    ],
)
def test_the_policy_gives_the_mark(ta, student, settings, expected):
    assignment = assign(**settings)
    assert mark(ta, assignment, student) == "missing"
    hand_in(student, assignment, RIGHT, WRONG)
    assert mark(ta, assignment, student) == expected
    assert f">{expected}</strong> / 10" in student.get(assignment.path).text


def test_the_best_attempt_is_the_best_after_penalties(ta, student):
    assignment = assign(**LATE | {"late_percent": 50})
    early, _ = hand_in(student, assignment, WRONG, RIGHT)
    Submission.objects.filter(pk=early.json["id"]).update(arrived=days(-2))
    assert mark(ta, assignment, student) == "6"


def test_an_override_needs_a_reason_and_is_logged(ta, student):
    assignment = assign()
    hand_in(student, assignment, WRONG)
    assert "is required" in override(ta, assignment, student, score=8).text
    assert "out of 10" in override(ta, assignment, student, score=11, reason="Typo").text
    assert "Enter a number" in override(ta, assignment, student, score="nan", reason="Typo").text
    override(ta, assignment, student, score=8.5, reason="For staff alone")
    assert mark(ta, assignment, student) == "8.5"
    seen = student.get(assignment.path).text + student.get(f"/items/{assignment.item}").text
    assert "Set by staff" in seen and "For staff alone" not in seen
    override(ta, assignment, student, action="excuse", reason="Ill")
    override(ta, assignment, student, action="remove", reason="Recovered")
    assert logged(assignment, student) == [
        (ta.person.pk, "6", "8.5", "For staff alone"),
        (ta.person.pk, "8.5", "excused", "Ill"),
        (ta.person.pk, "excused", "6", "Recovered"),
    ]


def test_an_extension_lifts_the_penalty_and_adds_attempts(ta, student):
    assignment = assign(**LATE, attempts=1)
    hand_in(student, assignment, RIGHT)
    assert student.submit(assignment.item, RIGHT).status == 403
    ta.cookies["zone"] = "Asia/Kolkata"
    fields = {"form": "extension", "due": "2150-01-01T05:30", "extra_attempts": 1, "reason": "Ill"}
    ta.post(f"{assignment.path}/students/{student.person.pk}", fields)
    extension, moved = logged(assignment, student)
    assert extension[2] == "due 2150-01-01 00:00 UTC, 2 attempts"
    assert moved == (ta.person.pk, "7.5", "10", "Ill")
    assert student.submit(assignment.item, RIGHT).status == 201


def test_a_regrade_uses_the_mended_exercise_and_logs_what_moved(site, ta, student, exercise):
    assignment, overridden = assign(exercise), member(site)
    hand_in(student, assignment, WRONG)
    hand_in(overridden, assignment, WRONG)
    override(ta, assignment, overridden, score=9, reason="Appeal")
    checks = site.course / "exercises" / exercise / "checks.py"
    text = checks.read_text()
    checks.write_text(text.replace("points=4", "points=3", 1).replace("points=2", "points=3"))
    assert "Changed since" in ta.get(f"{assignment.path}/gradebook").text
    ta.post(f"{assignment.path}/regrade", {"items": assignment.item, "reason": "New weights"})
    site.settle()
    assert [mark(ta, assignment, each) for each in (student, overridden)] == ["7", "9"]
    assert logged(assignment, student) == [(ta.person.pk, "6 / 10", "7 / 10", "New weights")]
    assert "Changed since" not in ta.get(f"{assignment.path}/gradebook").text


def test_our_failure_is_never_a_zero_and_never_undoes_a_score(site, ta, student, exercise):
    assignment, earlier = assign(exercise), member(site)
    hand_in(earlier, assignment, WRONG)
    regrade = f"{assignment.path}/regrade", {"items": assignment.item, "reason": "Mended"}
    solution = site.course / "reference" / exercise / "solution.py"
    solution.write_text(WRONG)
    receipt = student.submit(assignment.item, RIGHT)
    assert "this is not a zero" in student.result(receipt)["outcome"]
    ta.post(*regrade)
    site.settle()
    assert [mark(ta, assignment, each) for each in (student, earlier)] == ["not graded", "6"]
    assert "its reference no longer passes" in ta.get(f"{assignment.path}/class/page").text
    solution.write_text(RIGHT)
    ta.post(*regrade)
    site.settle()
    assert (mark(ta, assignment, student), grading(receipt).error) == ("10", "")


def test_settings_that_move_marks_need_a_reason(site, student):
    instructor, assignment = member(site, "instructor"), assign()
    hand_in(student, assignment, RIGHT, WRONG)
    path, fields = f"{assignment.path}/edit", assignment_fields("lists", counts="latest")
    assert "give a reason" in instructor.post(path, fields).text
    assert "so it must stay" in instructor.post(path, assignment_fields("stack")).text
    assert instructor.post(f"{assignment.path}/delete").status == 409
    assert logged(assignment, student) == []
    instructor.post(path, fields | {"reason": "The syllabus says so"})
    assert logged(assignment, student) == [
        (instructor.person.pk, "10", "6", "The syllabus says so")
    ]


def test_times_are_entered_in_one_zone_and_shown_in_each_readers(site, student):
    instructor = member(site, "instructor")
    fields = assignment_fields("lists", time_zone="America/New_York", due="2100-07-01T23:59")
    path = instructor.post("/assignments/new", fields).headers["Location"]
    made = Assignment.objects.get(pk=path.rpartition("/")[2])
    assert made.due == datetime(2100, 7, 2, 3, 59, tzinfo=UTC)
    assert 'value="2100-07-01T23:59"' in instructor.get(f"{path}/edit").text
    for zone, shown in [("Asia/Kolkata", "2 Jul 2100, 09:29 IST"), ("../x", "03:59 UTC")]:
        student.cookies["zone"] = zone
        assert shown in student.get(path).text
    student.result(student.submit(made.items.get().pk, RIGHT, action="run"))
    assert instructor.post(f"{path}/delete").status == 302
    assert student.get(path).status == 404


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"due": "2019-01-01T00:00"}, "later than the opening time"),
        ({"due": "9999-12-31T23:59"}, "Check the year"),
        ({"late_until": "2021-01-01T00:00"}, "later than the due time"),
        ({"late_percent": 10}, "say when late work ends"),
        ({"late_percent": 101}, "less than or equal to 100"),
        ({"time_zone": "Europe/London", "due": "2030-03-31T01:30"}, "the clocks change"),
        ({"time_zone": "Mars"}, "Select a valid choice"),
        ({"exercises": []}, "Choose at least one"),
    ],
)
def test_bad_settings_are_explained(site, changes, cause):
    fields = assignment_fields("lists") | changes
    assert cause in member(site, "instructor").post("/assignments/new", fields).text


def test_the_gradebook_says_when_something_has_changed(ta, student):
    assignment = assign()
    path = f"{assignment.path}/gradebook"
    ta.site.settle()
    revision = ta.get(path, SCRIPT).json["revision"]
    assert ta.get(f"{path}?since={revision}", SCRIPT).json == {"revision": revision}
    [receipt] = hand_in(student, assignment, WRONG)
    html = ta.get(f"{path}?since={revision}", SCRIPT).json["html"]
    assert f'/submissions/{receipt.json["id"]}">6<' in html


def test_the_lms_gets_its_own_file_back_filled_in(site, ta, student):
    assignment, absent = assign(title="Homework 1"), member(site)
    hand_in(student, assignment, WRONG)
    canvas = (
        "Student,ID,SIS Login ID,Section,Quiz (7),Homework 1 (8)\nPoints Possible,,,,5.00,20.00\n"
        f"A,1,{student.person.login},S,3.00,\nB,2,{absent.person.login},S,4.00,\n"
    )
    page = ta.post(f"{assignment.path}/export", {"export": ("canvas.csv", canvas.encode())}).text
    filled = base64.b64decode(re.search(r'base64,([^"]+)', page)[1]).decode()
    assert list(csv.reader(io.StringIO(filled)))[2:] == [
        ["A", "1", student.person.login, "S", "3.00", "12.00"]
    ]
    assert "Left out as missing" in page


def test_batch_gives_the_exported_work_the_same_results(site, ta, student, tmp_path):
    assignment = assign(counts="latest")
    _, receipt = hand_in(student, assignment, RIGHT, WRONG)
    work = tmp_path / "work.zip"
    work.write_bytes(ta.get(f"{assignment.path}/work.zip").body)
    assert zipfile.ZipFile(work).namelist() == [f"{student.person.login}/lists.py"]
    done = run_cli("batch", work, "--course", site.course, "--out", tmp_path / "out", "--jobs", 1)
    assert done.returncode == 0, done.stderr
    in_batch = json.loads((tmp_path / "out/results.jsonl").read_text())
    assert in_batch["checks"] == json.loads(grading(receipt).report.json)["checks"]
