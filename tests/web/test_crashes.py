"""Acknowledged work is graded, and recorded once, whatever is killed."""

import contextlib
import http.client
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from clusters import cluster, worker
from toy import total_that
from web.driving import until
from web.making import RIGHT, WRONG, assign, grading, member

from grader.classroom.pool import Graded
from grader.web import queue
from grader.web.models import Grading, Report, Submission

SLOW = total_that("return sum(numbers)") + "time.sleep(0.2)\n"


def is_running(pid):
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


def assert_graded_once(receipts, score):
    for receipt in receipts:
        found = grading(receipt)
        # The ticket goes up each time that a result is recorded.
        assert (found.score, found.ticket, found.report.result.score) == (score, 1, score)


def test_the_server_is_killed_while_work_pours_in(site):
    item, receipts = assign().item, []

    def submit_until_it_is_down(student):
        with contextlib.suppress(OSError, http.client.HTTPException):
            for number in range(15):
                reply = student.submit(item, f"{WRONG}# {number}")
                receipts.extend([reply] * bool(reply.body))  # The kill may cut a reply short.

    for acknowledged in (3, 20):
        students, graders = [member(site) for _ in range(4)], site.graders()
        with ThreadPoolExecutor(len(students)) as threads:
            threads.map(submit_until_it_is_down, students)
            until(lambda: len(receipts) >= acknowledged)  # noqa: B023
            site.kill()
        until(lambda: not any(map(is_running, graders)))  # noqa: B023
        left = Grading.objects.filter(pending=True, submission__item=item).count()
        site.start()
    site.settle()
    assert left, "The last kill should have come before the graders caught up."
    assert_graded_once(receipts, 6)
    stored = Submission.objects.filter(item=item)
    assert stored.count() == Report.objects.filter(grading__submission__in=stored).count()


def test_the_graders_are_killed_at_their_work(site):
    item, students = assign().item, [member(site) for _ in range(6)]
    receipts = [student.submit(item, SLOW) for student in students]
    graders = site.graders()
    for pid in graders:
        os.kill(pid, signal.SIGKILL)
    assert graders and any(grading(receipt).pending for receipt in receipts)
    site.settle()
    assert_graded_once(receipts, 10)


def test_a_result_that_comes_twice_or_too_late_is_dropped(site):
    student = member(site)
    receipt = student.submit(assign().item, WRONG)
    student.result(receipt)
    stale = grading(receipt)
    stale.ticket -= 1
    other = stale.report.result.model_copy(update={"score": 1.0})
    queue.record(stale, Graded(other.model_dump_json(), ""), "")
    assert_graded_once([receipt], 6)


def test_a_dask_cluster_grades_and_may_lose_a_worker(stopped_site, tmp_path):
    with cluster(tmp_path, 1) as (address, [first]):
        site = stopped_site.start("--scheduler", address)
        item, students = assign().item, [member(site) for _ in range(3)]
        assert "Full marks" in students[0].report(students[0].submit(item, RIGHT)).text
        assert site.graders() == []
        receipts = [student.submit(item, SLOW) for student in students]
        first.kill()
        with worker(tmp_path):
            site.settle()
            site.stop()
    assert_graded_once(receipts, 10)
