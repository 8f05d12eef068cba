"""Grades a class quietly, then under load while its workers are killed. Usage: soak.py [SIZE]"""

import contextlib
import itertools
import os
import random
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass, field

import psutil
from measuring import GRADER, OUT, print_table, results_in, right_and_wrong, write_class

from grader.exercise.course import Course, builtin_root
from grader.judge.grader import Grader

EXERCISES = ["knapsack", "dijkstra", "alphabeta", "traversal", "fibonacci"]
MISBEHAVIOURS = [
    "while True: pass",
    "while True:\n        try:\n            while True: pass\n        except BaseException: pass",
    "return 9**9**9",
    "time.sleep(60)",
    "return bytearray(8 << 30)",
    "return misbehave()",
    "while True: print('x' * 100)",
    "os._exit(0)",
    "os.abort()",
    "return [0] * 10**7",
    "x = []; x.append(x); return x",
    "os.write(3, b'junk\\n')",
]
SECONDS_BETWEEN_KILLS = 3
MEMORY_GROWTH = 1.15


@dataclass
class Watch:
    """The batch's own process and its workers, sampled through a run."""

    megabytes: list[float] = field(default_factory=list)
    descriptors: list[int] = field(default_factory=list)
    seen: set[psutil.Process] = field(default_factory=set)
    kills: int = 0
    seconds: float = 0

    def halves(self, samples):
        """The most in the second quarter, once caches are warm, and in the second half."""
        quarter = len(samples) // 4
        return max(samples[quarter : 2 * quarter]), max(samples[2 * quarter :])

    def survivors(self):
        alive = psutil.wait_procs(self.seen, timeout=5)[1]
        return [process for process in alive if process.status() != psutil.STATUS_ZOMBIE]


def write_soak_class(folder, size):
    """Each student hands in every exercise, and one file in ten misbehaves."""
    bodies = itertools.cycle(MISBEHAVIOURS)
    with Grader(Course(builtin_root())) as grader:
        for offset, name in enumerate(EXERCISES):
            samples = right_and_wrong(grader, name)
            students = write_class(folder, f"{name}.py", size // len(EXERCISES), *samples)
            function = next(iter(grader.course[name].exercise.functions))
            for student in students[offset::10]:
                with (student / f"{name}.py").open("a") as file:
                    file.write(f"import os, time\ndef misbehave(*_):\n    {next(bodies)}\n")
                    file.write(f"{function} = misbehave\n")


def watched_batch(folder, out, *, killing):
    watch, start, dice = Watch(), time.monotonic(), random.Random(0)
    batch = psutil.Popen([GRADER, "batch", folder, "--out", out], stdout=subprocess.DEVNULL)
    while batch.poll() is None:
        time.sleep(0.5)
        with contextlib.suppress(psutil.Error):
            ours, below = [batch, *batch.children()], batch.children(recursive=True)
            watch.seen.update(below)
            sample = [(each.memory_info().rss / 1e6, each.num_fds()) for each in ours]
            watch.megabytes.append(sum(megabytes for megabytes, _ in sample))
            watch.descriptors.append(sum(descriptors for _, descriptors in sample))
            if killing and below and dice.random() < 0.5 / SECONDS_BETWEEN_KILLS:
                dice.choice(below).kill()
                watch.kills += 1
    watch.seconds = time.monotonic() - start
    return watch


@contextlib.contextmanager
def loaded_machine():
    spin = f"import os\nwhile os.getppid() == {os.getpid()}: pass"
    spinners = [subprocess.Popen([sys.executable, "-c", spin]) for _ in os.sched_getaffinity(0)]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def main(size):
    work = OUT / "soak"
    shutil.rmtree(work, ignore_errors=True)
    write_soak_class(work / "class", size)
    quiet = watched_batch(work / "class", work / "quiet", killing=False)
    with loaded_machine():
        rough = watched_batch(work / "class", work / "rough", killing=True)
    expected, found = (
        {(line["student"], line["exercise"]): line for line in results_in(work / run)}
        for run in ("quiet", "rough")
    )
    graded = sum(line["status"] == "graded" for line in found.values())
    differing = [key for key, line in expected.items() if found.get(key) != line]
    survivors = quiet.survivors() + rough.survivors()
    memory, descriptors = quiet.halves(quiet.megabytes), quiet.halves(quiet.descriptors)
    print_table(
        ["Measure", "Result"],
        [
            ["Graded", f"{graded} of {size}"],
            ["Seconds, quiet and loaded", f"{quiet.seconds:.0f} and {rough.seconds:.0f}"],
            ["Processes killed", rough.kills],
            ["Results that differ", f"{len(differing)} {differing[:5] or ''}"],
            ["Processes left behind", len(survivors)],
            ["Megabytes, early and late", f"{memory[0]:.0f} and {memory[1]:.0f}"],
            ["Descriptors, early and late", f"{descriptors[0]} and {descriptors[1]}"],
        ],
    )
    leaks = memory[1] > MEMORY_GROWTH * memory[0] or descriptors[1] > descriptors[0] + 10
    return bool(graded < size or differing or survivors or leaks)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 5000))
