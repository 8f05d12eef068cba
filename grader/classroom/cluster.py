"""Grading on a Dask cluster. Workers share no disk with us, so the course travels with the jobs."""

import hashlib
import io
import shutil
import tempfile
import threading
import time
import zipfile
from concurrent.futures import CancelledError
from pathlib import Path
from typing import Any

import distributed

from grader import __version__
from grader.authoring.engine import course_files, zipped
from grader.errors import GraderError
from grader.exercise.course import Course
from grader.sandbox.sandbox import Confinement

from .pool import Graded, Job, LocalPool, Pool

_CONNECT_SECONDS = 10
_WORKER_SECONDS = 60
"""How long to wait, with no worker at all, for one to join."""
_POLL_SECONDS = 2
_JOBS_PER_THREAD = 3
_COURSES_KEPT = 2
_dask: Any = distributed

# On each Dask worker: a pool of graders for each version of a course that it has been sent.
_pools: dict[tuple[str, Confinement], LocalPool] = {}
_pools_lock = threading.Lock()


class ClusterPool(Pool):
    def __init__(
        self, course: Course, confinement: Confinement, scheduler: str, jobs: int | None = None
    ) -> None:
        """A `tls://` address takes its certificates from Dask's own configuration."""
        super().__init__(course)
        self._confinement, self._scheduler = confinement, scheduler
        self._lock = threading.Lock()
        self._versions: dict[str, str] = {}
        self._bundle = "", b""
        try:
            self._client = _dask.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise GraderError(
                f"The Dask scheduler at {scheduler} cannot be used: {error}"
            ) from error
        self.size = jobs or _JOBS_PER_THREAD * self._await_threads()

    def close(self) -> None:
        self._client.close()

    def _await_threads(self) -> int:
        deadline = time.monotonic() + _WORKER_SECONDS
        try:
            while not (threads := sum(self._client.nthreads().values())):
                if time.monotonic() > deadline:
                    raise GraderError(
                        f"The cluster at {self._scheduler} has no workers. Start some, with: "
                        f"dask worker {self._scheduler}"
                    )
                time.sleep(0.2)
        except (OSError, RuntimeError, AttributeError) as error:
            raise GraderError(f"The scheduler at {self._scheduler} has gone away.") from error
        return int(threads)

    def _course_for(self, job: Job) -> tuple[str, bytes]:
        with self._lock:
            if self._versions.get(job.exercise) != job.version:
                course = Course(self.course.root)
                self._versions = {name: course[name].digest for name in course.names}
                self._versions[job.exercise] = job.version
                data = zipped(dict(each for n in course.names for each in course_files(course[n])))
                self._bundle = hashlib.sha256(data).hexdigest(), data
            return self._bundle

    def attempt(self, job: Job) -> Graded | None:
        digest, data = self._course_for(job)
        for course in (None, data):  # The course is sent only to a worker that lacks it.
            reply = self._run(__version__, digest, course, self._confinement, job)
            if reply is not False:
                break
        return reply or None

    def _run(self, *args: Any) -> Any:
        try:
            future = self._client.submit(grade_on_worker, *args, pure=False)
            while True:
                try:
                    return future.result(_POLL_SECONDS)
                except TimeoutError:
                    self._await_threads()
        except GraderError:
            raise
        except (_dask.KilledWorker, CancelledError):
            self._await_threads()
            return None
        except Exception as error:
            raise GraderError(
                f"The cluster could not run the job: {error!r}. The scheduler and every worker "
                f"need grader {__version__}, with the extra `cluster`."
            ) from error


def grade_on_worker(
    version: str, digest: str, course: bytes | None, confinement: Confinement, job: Job
) -> Graded | bool | None:
    """False asks for the course. None means that the grading process died."""
    if version != __version__:
        raise GraderError(f"A worker has grader {__version__}, and this machine has {version}.")
    key = digest, confinement
    with _pools_lock:
        if key not in _pools:
            if course is None:
                return False
            worker = _dask.get_worker()
            root = Path(tempfile.mkdtemp(dir=worker.local_directory))
            zipfile.ZipFile(io.BytesIO(course)).extractall(root)
            _pools[key] = LocalPool(Course(root), confinement, worker.state.nthreads, lazy=True)
        pool = _pools[key] = _pools.pop(key)
        while len(_pools) > _COURSES_KEPT:
            oldest = _pools.pop(next(iter(_pools)))
            oldest.close()
            shutil.rmtree(oldest.course.root)
    try:
        return pool.attempt(job)
    except GraderError:
        if _pools.get(key) is pool:
            raise
        return None
