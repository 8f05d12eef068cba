"""Trouble on our side never changes a grade: it is retried, or the work is not graded."""

import contextlib
import os
import shutil
import signal
import threading
import time
from pathlib import Path

import pytest
from toy import TOTAL, UNIQUE, total_that

from grader.authoring.variants import variants
from grader.exercise.course import Course
from grader.exercise.submission import Submission
from grader.judge.grader import Grader

RIGHT = Submission((TOTAL + UNIQUE).encode())
LINGERS = Submission(f"import time\ntime.sleep(0.05)\n{TOTAL}{UNIQUE}".encode())


def children(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for task in tasks for child in task.read_text().split()]


def server_pid(grader):
    grader.grade("lists", RIGHT)
    return grader.sandbox._servers[()][0].pid


def meddle(server, act):
    """Applies `act` to the next child of this test's own fork server."""
    known = set(children(server))

    def watch():
        deadline = time.monotonic() + 20
        while time.monotonic() < deadline:
            for child in set(children(server)) - known:
                return act(child)
            time.sleep(0.001)

    thread = threading.Thread(target=watch)
    thread.start()
    return thread


def test_a_child_killed_from_outside_is_run_again(toy_course):
    with Grader(toy_course) as grader:
        thread = meddle(server_pid(grader), lambda child: os.kill(child, signal.SIGKILL))
        assert grader.grade("lists", LINGERS).score == 10
        thread.join()


def test_a_child_kept_from_running_loses_nothing(toy_course):
    def starve(child):
        os.kill(child, signal.SIGSTOP)
        time.sleep(2.5)
        os.kill(child, signal.SIGCONT)

    with Grader(toy_course) as grader:
        thread = meddle(server_pid(grader), starve)
        result = grader.grade("lists", LINGERS)
        thread.join()
    assert (result.score, result.notices) == (10, [])


def test_a_dead_server_is_replaced(toy_course):
    with Grader(toy_course) as grader:
        os.kill(server_pid(grader), signal.SIGKILL)
        assert grader.grade("lists", RIGHT).score == 10


def test_nothing_leaks(toy_course):
    sources = [total_that(body) for body in ("while True: pass", "os._exit(1)", "return 1")]
    with Grader(toy_course) as grader:
        server = server_pid(grader)
        counts = []
        for _ in range(2):
            for source in sources:
                grader.grade("lists", Submission(source.encode()))
            counts.append(len(os.listdir("/proc/self/fd")))
        assert counts[1] <= counts[0]
        assert len(children(server)) <= 3  # The reference's, and any about to be reaped.
    assert not os.path.exists(f"/proc/{server}")


def test_a_result_does_not_depend_on_who_was_graded_before(toy_course, toy_grader):
    bodies = ["return sum(numbers[:3])", "return sum(set(numbers))", "return sum(numbers[:-1])"]
    submissions = [Submission(total_that(body).encode()) for body in bodies]
    forwards = [toy_grader.grade("lists", each).model_dump() for each in submissions]
    with Grader(toy_course) as grader:
        backwards = [grader.grade("lists", each).model_dump() for each in submissions[::-1]]
    assert forwards == backwards[::-1]


@pytest.mark.parametrize(
    ("path", "old", "new", "error"),
    [
        ("reference/lists/solution.py", "sum(numbers)", "sum(numbers) + 1", "grader freeze"),
        ("exercises/lists/checks.py", 'title="Lists"', 'titel="Lists"', "line 3"),
        ("exercises/lists/checks.py", "points=2", "points=2 + 0", None),
    ],
)
def test_an_edited_exercise_grades_only_if_still_sound(toy_course, tmp_path, path, old, new, error):
    shutil.copytree(toy_course.root, tmp_path, dirs_exist_ok=True)
    (tmp_path / path).write_text((tmp_path / path).read_text().replace(old, new))
    with Grader(Course(tmp_path)) as grader:
        result = grader.grade("lists", RIGHT)
    assert (result.status, result.score) == (("error", None) if error else ("graded", 10))
    assert (error or "") in (result.error or "")


def test_a_reference_killed_during_reduction_leaves_no_mark_on_later_results(course):
    mistakes = [each.submission for each in variants(course["traversal"])][:20]
    with Grader(course) as quiet, Grader(course) as rough:
        for submission in mistakes:
            expected = quiet.grade("traversal", submission).model_dump()
            assert rough.grade("traversal", submission).model_dump() == expected
            for child in children(rough.sandbox._servers[()][0].pid):
                with contextlib.suppress(ProcessLookupError):
                    os.kill(child, signal.SIGKILL)
