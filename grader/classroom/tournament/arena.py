"""Runs sandboxed work on every core.

Threads are enough: nearly all the work is done in the players' own processes.
"""

import contextlib
import itertools
import queue
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Self, TypeVar

from grader.errors import SandboxError
from grader.exercise.course import Course
from grader.judge.grader import Grader
from grader.sandbox.sandbox import Confinement, Sandbox

T = TypeVar("T")
R = TypeVar("R")
_ATTEMPTS = 3


class Arena:
    def __init__(self, course: Course, confinement: Confinement, size: int) -> None:
        self._size = size
        self._stack = contextlib.ExitStack()
        self._idle: queue.SimpleQueue[Sandbox] = queue.SimpleQueue()
        for _ in range(size):
            self._idle.put(self._stack.enter_context(Grader(course, confinement)).sandbox)
        self._threads = ThreadPoolExecutor(size)
        self._stack.callback(self._threads.shutdown, cancel_futures=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def each(self, work: Callable[[Sandbox, T], R], items: Iterable[T]) -> Iterator[tuple[T, R]]:
        """Yields each result as it is ready. Raises SandboxError if the machine keeps failing."""
        waiting, running = iter(items), dict[Future[R], T]()
        while True:
            for item in itertools.islice(waiting, 2 * self._size - len(running)):
                running[self._threads.submit(self._attempt, work, item)] = item
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()

    def _attempt(self, work: Callable[[Sandbox, T], R], item: T) -> R:
        sandbox = self._idle.get()
        try:
            for _ in range(_ATTEMPTS):
                try:
                    return work(sandbox, item)
                except (SandboxError, OSError) as error:
                    cause = str(error).rstrip(".")
                    sandbox.close()
        finally:
            self._idle.put(sandbox)
        raise SandboxError(f"{cause}. Nobody has forfeited for that. Run this again to carry on.")
