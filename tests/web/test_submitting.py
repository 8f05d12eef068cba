"""What the site takes in, what it refuses, and how it shares the graders."""

import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.utils import timezone
from toy import total_that
from web.driving import SCRIPT
from web.making import ENDLESS, RIGHT, WRONG, assign, days, grading, member

from grader.web import intake
from grader.web.config import MAX_CODE, MAX_UPLOAD
from grader.web.models import Draft, Grading, Submission
from grader.web.queue import Queue
from grader.web.refusal import Refusal


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


NOTEBOOK = json.dumps({"nbformat": 4, "cells": [{"cell_type": "code", "source": RIGHT}]})
WITH_HELPER = {"lists.py": "from helper import *", "helper.py": RIGHT}


@pytest.mark.parametrize(
    "files",
    [
        [("my ünïcode (1).py", RIGHT.encode("utf-8-sig"))],
        [("lists.ipynb", NOTEBOOK.encode())],
        [("work.zip", zipped({f"folder/{name}": text for name, text in WITH_HELPER.items()}))],
        [(name, text.encode()) for name, text in WITH_HELPER.items()],
    ],
    ids=["file", "notebook", "zip", "several files"],
)
def test_uploads_are_graded_and_kept_as_they_came(site, files):
    student = member(site)
    receipt = student.submit(assign().item, files=files)
    student.result(receipt)
    assert grading(receipt).score == 10
    page = f"/submissions/{receipt.json['id']}"
    assert "fromkeys" in student.get(page).text
    assert len(files) > 1 or student.get(f"{page}/file").body == files[0][1]


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ({"code": " \n"}, 400, "nothing to hand in"),
        ({"code": "#" * (MAX_CODE + 1)}, 413, "at most 500,000 characters"),
        ({"files": ("lists.py", b"#" * (MAX_UPLOAD + 1))}, 413, "at most 10 MB"),
        ({"files": ("essay.pdf", b"%PDF-1.7\0")}, 400, "essay.pdf"),
        ({"files": ("work.zip", b"PK\3\4 cut short")}, 400, "work.zip"),
        ({"files": ("lists.ipynb", b"{")}, 400, "lists.ipynb"),
        ({"files": [(f"f{n}.py", b"x") for n in range(31)]}, 413, "at most 30 files"),
    ],
)
def test_unusable_work_is_refused_with_its_cause_and_costs_no_attempt(site, fields, status, cause):
    student = member(site)
    reply = student.submit(assign().item, **fields)
    assert (reply.status, cause in reply.json["error"]) == (status, True), reply.text
    assert not Submission.objects.filter(student=student.person).exists()


def test_a_far_larger_upload_is_refused_before_it_is_read(site):
    headers = {"Content-Length": str(100 * MAX_UPLOAD)}
    assert (
        member(site).request("POST", f"/items/{assign().item}/submit", b"", headers).status == 413
    )


def test_runs_use_no_attempt_and_only_the_last_are_kept(site):
    item, student = assign(attempts=1).item, member(site)
    for _ in range(4):
        assert "Public cases only" in student.report(student.submit(item, WRONG, action="run")).text
    assert Submission.objects.filter(student=student.person).count() == intake.RUNS_KEPT
    assert student.submit(item, RIGHT).json["attempt"] == 1


def test_runs_may_be_replaced_while_they_are_being_graded(site):
    item, student = assign().item, member(site)
    replies = [student.submit(item, RIGHT, action="run") for _ in range(intake.running.count + 1)]
    assert [reply.status for reply in replies] == [201] * intake.running.count + [429]
    assert "Public cases only" in student.report(replies[-2]).text


def test_submissions_at_once_cannot_pass_the_attempt_limit(site):
    item, students = assign(attempts=2).item, [member(site) for _ in range(3)]
    with ThreadPoolExecutor(8) as threads:
        for student in students:
            replies = list(threads.map(student.submit, [item] * 8, [RIGHT] * 8))
            assert sorted(reply.status for reply in replies) == [201] * 2 + [403] * 6
            numbers = Submission.objects.filter(student=student.person).values_list("number")
            assert sorted(numbers) == [(1,), (2,)]


def test_a_request_sent_again_is_one_attempt(site):
    item, student = assign().item, member(site)
    with ThreadPoolExecutor(4) as threads:
        replies = threads.map(lambda _: student.submit(item, RIGHT, nonce="once"), range(4))
        assert [reply.json["attempt"] for reply in replies] == [1] * 4


def test_submitting_is_rate_limited_and_the_draft_is_still_kept(site):
    item, student = assign(attempts=1).item, member(site)
    replies = [student.submit(item, f"{RIGHT}# {n}") for n in range(intake.submitting.count + 1)]
    assert [reply.status for reply in replies] == [201, *[403] * (len(replies) - 2), 429]
    assert 0 < int(replies[-1].headers["Retry-After"]) <= 60
    assert Draft.objects.get(student=student.person).text.endswith(f"# {len(replies) - 1}")
    assert member(site).submit(item, RIGHT).status == 201


def test_a_draft_comes_back_exactly(site):
    item, student = assign().item, member(site)
    for text in ("old", "\n\n  é = 1\r\n"):
        assert student.post(f"/items/{item}/draft", {"code": text}, SCRIPT).status == 200
    assert ">\n\n\n  é = 1\n</textarea>" in student.get(f"/items/{item}").text


def test_a_closed_assignment_takes_runs_only(site):
    item, student = assign(due=days(-2), late_until=days(-1)).item, member(site)
    assert "has closed" in student.submit(item, RIGHT).json["error"]
    assert student.submit(item, RIGHT, action="run").status == 201


def test_work_counts_from_when_it_arrived_to_the_microsecond(site):
    assignment, person = assign(due=days(-1)), member(site).person
    item, files = assignment.items.get(), {"lists.py": RIGHT.encode()}
    assert intake.accept(person, item, files, arrived=assignment.due).arrived == assignment.due
    with pytest.raises(Refusal, match="has closed"):
        intake.accept(person, item, files, arrived=assignment.due + timedelta(microseconds=1))


def test_a_client_cannot_say_when_its_work_arrived(site):
    student, start = member(site), timezone.now()
    student.headers = {"arrived": days(-1).isoformat()}
    receipt = student.submit(assign().item, RIGHT)
    assert start <= grading(receipt).submission.arrived <= timezone.now()


def test_endless_loops_do_not_starve_the_others(site):
    item, looper, other = assign().item, member(site), member(site)
    loops = [looper.submit(item, f"{ENDLESS}# {n}") for n in range(12)]
    assert "Full marks" in other.report(other.submit(item, RIGHT)).text
    assert grading(loops[-1]).pending
    looper.result(loops[0])
    assert grading(loops[0]).score == 6
    Submission.objects.filter(student=looper.person).delete()


def test_each_student_holds_one_grader_and_regrades_wait(stopped_site):
    class Pool:
        size = 3

    item = assign().items.get()
    people = [member(stopped_site).person for _ in range(3)]
    Grading.objects.update(pending=False)
    for person in (people[2], *[people[0]] * 3, people[1]):
        intake.accept(person, item, {"lists.py": RIGHT.encode()}, arrived=timezone.now())
    Grading.objects.filter(submission__student=people[2]).update(asked_by=people[2])
    queue = Queue(Pool())
    assert [task.student for task in iter(queue.take, None)] == [people[0].pk, people[1].pk]


def test_student_code_cannot_read_the_sites_files_or_settings(site):
    canary = site.data / "canary"
    canary.write_text("sing" + "ing")
    item, student = assign().item, member(site)
    for path in (canary, site.data / "site.sqlite3")[: 1 + (site.data / "site.sqlite3").exists()]:
        receipt = student.submit(item, total_that(f"return open({str(path)!r}, 'rb').read(16)"))
        report = student.report(receipt).text
        assert (
            "grading does not allow" in report
            and "singing" not in report
            and "SQLite" not in report
        )
    blind = total_that("return None if 'DATABASE_URL' in os.environ else sum(numbers)")
    assert "Full marks" in student.report(student.submit(item, blind)).text
