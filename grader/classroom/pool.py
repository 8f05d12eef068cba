"""Graders that work side by side: processes on this machine, or a Dask cluster's workers."""

import contextlib
import os
import queue
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Self

from grader.errors import GraderError
from grader.exercise.course import Course
from grader.judge.grader import ATTEMPTS
from grader.sandbox.sandbox import CONFINED, Confinement

from .worker import Graded, Job, Worker, not_graded

__all__ = ["Graded", "Job", "LocalPool", "Pool", "open_pool"]

_JOBS_READY = 4
"""For each worker, so that none waits while the caller stores a result."""


class Pool(ABC):
    size: int
    """How many jobs are worth having in flight."""

    def __init__(self, course: Course) -> None:
        self.course = course

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def attempt(self, job: Job) -> Graded | None:
        """None if the worker died."""

    def grade(self, job: Job) -> Graded:
        """Blocks until the job is done. Any thread may call it."""
        for _ in range(ATTEMPTS):
            if graded := self.attempt(job):
                return graded
        cause = f"The process that was grading it died, {ATTEMPTS} times over."
        return not_graded(Course(self.course.root), job, cause)

    def grade_all(self, jobs: Iterable[Job]) -> Iterator[tuple[Job, Graded]]:
        """Yields each result as it is ready, and takes jobs only a little ahead."""
        done: queue.SimpleQueue[Future[Graded]] = queue.SimpleQueue()
        running: dict[Future[Graded], Job] = {}
        threads = ThreadPoolExecutor(self.size)

        def finished() -> tuple[Job, Graded]:
            future = done.get()
            return running.pop(future), future.result()

        try:
            for job in jobs:
                future = threads.submit(self.grade, job)
                running[future] = job
                future.add_done_callback(done.put)
                if len(running) >= _JOBS_READY * self.size:
                    yield finished()
            while running:
                yield finished()
        finally:
            threads.shutdown(wait=not running, cancel_futures=True)


class LocalPool(Pool):
    def __init__(
        self, course: Course, confinement: Confinement, size: int, *, lazy: bool = False
    ) -> None:
        """If `lazy`, a worker starts only when a job finds no other free."""
        super().__init__(course)
        self.size = size
        self._confinement = confinement
        self._closed = False
        self._lock = threading.Lock()
        self.workers = set() if lazy else {Worker(course, confinement) for _ in range(size)}
        if sys.platform == "linux" and size == cores():
            # A worker and its sandbox take turns, and waking another core for each turn is dear.
            for each, core in zip(self.workers, os.sched_getaffinity(0), strict=False):
                with contextlib.suppress(OSError):
                    os.sched_setaffinity(each.pid, {core})
        # The last one used is the next, since its cases are loaded. None is a free place.
        self._idle: queue.LifoQueue[Worker | None] = queue.LifoQueue()
        for worker in [None] * size if lazy else self.workers:
            self._idle.put(worker)

    def attempt(self, job: Job) -> Graded | None:
        worker, reply = self._idle.get(), None
        try:
            with self._lock:
                if self._closed:
                    raise GraderError("Grading was stopped.")
                with contextlib.suppress(OSError):
                    worker = worker or Worker(self.course, self._confinement)
                    self.workers.add(worker)
            reply = worker.grade(job) if worker else None
        finally:
            with self._lock:
                if worker and (reply is None or self._closed):
                    self._retire(worker)
                    worker = None
                self._idle.put(worker)
        if isinstance(reply, GraderError):
            raise reply
        return reply

    def _retire(self, worker: Worker) -> None:
        self.workers.remove(worker)
        worker.close()

    def close(self) -> None:
        """A job still in flight raises GraderError."""
        with self._lock:
            self._closed = True
            for worker in self.workers:
                worker.kill()
            places = 0
            with contextlib.suppress(queue.Empty):
                while True:
                    if idle := self._idle.get_nowait():
                        self._retire(idle)
                    places += 1
            for _ in range(places):
                self._idle.put(None)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def open_pool(
    course: Course,
    confinement: Confinement = CONFINED,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Pool:
    if not scheduler:
        return LocalPool(course, confinement, jobs or cores())
    try:
        from .cluster import ClusterPool
    except ModuleNotFoundError as error:
        raise GraderError(
            "--scheduler needs Dask. Install the extra `cluster`: pip install '.[cluster]'"
        ) from error
    return ClusterPool(course, confinement, scheduler, jobs)
