"""A process that keeps one Grader, and grades the jobs that come down a pipe."""

import contextlib
import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from typing import IO, NoReturn

from grader.errors import GraderError
from grader.exercise.course import Course
from grader.exercise.submission import Submission
from grader.judge.grader import Grader, ungraded
from grader.judge.result import Result
from grader.report.html import render
from grader.sandbox.sandbox import Confinement

_WATCH_SECONDS = 0.1


@dataclass(frozen=True)
class Job:
    exercise: str
    submission: Submission
    student: str = ""
    public: bool = False
    version: str = ""
    """The exercise's digest. A worker reloads the course when this changes."""
    report: str | None = None
    """Where the report will be put, for the result to say."""
    as_text: bool = False
    """The report is wanted as plain text too."""


@dataclass(frozen=True)
class Graded:
    json: str
    html: str
    text: str = ""

    @property
    def result(self) -> Result:
        return Result.model_validate_json(self.json)


def reported(course: Course, job: Job, result: Result) -> Graded:
    result.report = job.report
    text = ""
    if job.as_text:
        from grader.report import terminal

        text = terminal.text(result).plain
    html = render(result, course[job.exercise], job.submission)
    return Graded(result.model_dump_json(), html, text)


def not_graded(course: Course, job: Job, error: str) -> Graded:
    return reported(course, job, ungraded(course, job.exercise, job.student, error))


class Worker:
    """The parent's end. Not to be shared between threads."""

    def __init__(self, course: Course, confinement: Confinement) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        # A fork saves importing the engine again, but is safe only without other threads.
        if sys.platform == "linux" and threading.active_count() == 1:
            self._fork(course, confinement)
            return
        # The path goes along, since the engine may be a copy that is not installed.
        start = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as w; w.main()"
        self._process = subprocess.Popen(
            [sys.executable, "-c", start, *sys.path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert self._process.stdin and self._process.stdout
        self.pid = self._process.pid
        self._jobs: IO[bytes] = self._process.stdin
        self._replies: IO[bytes] = self._process.stdout
        self._send((course.root, confinement, os.getpid()))

    def _fork(self, course: Course, confinement: Confinement) -> None:
        jobs, replies, parent = os.pipe(), os.pipe(), os.getpid()
        self.pid = os.fork()
        if self.pid == 0:
            try:
                gc.freeze()
                _serve(
                    os.fdopen(jobs[0], "rb"),
                    os.fdopen(replies[1], "wb"),
                    course,
                    confinement,
                    parent,
                )
            finally:
                os._exit(1)
        os.close(jobs[0])
        os.close(replies[1])
        self._jobs, self._replies = os.fdopen(jobs[1], "wb"), os.fdopen(replies[0], "rb")

    def _send(self, message: object) -> None:
        pickle.dump(message, self._jobs)
        self._jobs.flush()

    def grade(self, job: Job) -> Graded | GraderError | None:
        """None if the process has died."""
        try:
            self._send(job)
            reply: Graded | GraderError = pickle.load(self._replies)
        except (OSError, EOFError, pickle.UnpicklingError):
            return None
        return reply

    def kill(self) -> None:
        """Its sandbox ends with it."""
        if self._process:
            self._process.kill()
        else:
            os.kill(self.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        if self._process:
            self._process.wait()
        else:
            os.waitpid(self.pid, 0)
        for pipe in (self._jobs, self._replies):
            with contextlib.suppress(OSError):
                pipe.close()


def main() -> NoReturn:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What an exercise's checks print must not land among the replies.
    root, confinement, parent = pickle.load(sys.stdin.buffer)
    _serve(sys.stdin.buffer, replies, Course(Path(root)), confinement, parent)


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(_WATCH_SECONDS)
    os._exit(1)


def _serve(
    jobs: IO[bytes], replies: IO[bytes], course: Course, confinement: Confinement, parent: int
) -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if os.name == "posix":
        threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    graders: dict[bool, Grader] = {}
    versions: dict[str, str] = {}
    with contextlib.suppress(EOFError, BrokenPipeError):
        while True:
            job: Job = pickle.load(jobs)
            if not versions or versions.get(job.exercise) not in (None, job.version):
                while graders:
                    graders.popitem()[1].close()
                course, versions = Course(course.root), {}
            versions[job.exercise] = job.version
            reply: Graded | GraderError
            try:
                if job.exercise not in course.names:  # It may be new since the course was read.
                    del course.names
                if job.public not in graders:
                    graders[job.public] = Grader(course, confinement, public=job.public)
                reply = _graded(graders[job.public], job)
            except GraderError as error:
                reply = error
            pickle.dump(reply, replies)
            replies.flush()
    os._exit(0)


def _graded(grader: Grader, job: Job) -> Graded:
    result = grader.grade(job.exercise, job.submission, student=job.student)
    try:
        return reported(grader.course, job, result)
    except Exception as error:
        cause = f"Its report could not be written: {error!r}"[:500]
        return not_graded(grader.course, job, cause)
