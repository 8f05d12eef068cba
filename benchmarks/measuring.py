"""What the benchmarks share: a made-up class, and timing on a given number of cores."""

import contextlib
import itertools
import json
import os
import subprocess
import sys
import time
from pathlib import Path

from grader.authoring.variants import variants
from grader.exercise.course import builtin_root

OUT = builtin_root() / "out" / "bench"
GRADER = Path(sys.executable).with_name("grader")
sys.path.append(str(builtin_root() / "tests"))  # Its samples and its site driver serve here too.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # With it, Hypothesis takes twice as long to start.


def right_and_wrong(grader, name):
    """An exercise's sample sources. Those that hang are left out, since most peers would too."""
    unit = grader.course[name]
    samples = [unit.reference, *unit.others("right").values()]
    samples += [variant.submission for variant in variants(unit)]
    right, wrong = [], []
    for sample in {sample.source: sample for sample in samples}.values():
        failed = [check for check in grader.grade(name, sample).checks if not check.passed]
        if not any(check.evidence and check.evidence.outcome.reply.unfinished for check in failed):
            (wrong if failed else right).append(sample.source)
    return right, wrong


def write_class(folder, filename, size, right, wrong):
    """Three in five are right, and no two files are the same. Returns the students' folders."""
    rights, wrongs = itertools.cycle(right), itertools.cycle(wrong)
    students = [folder / f"s{number:05}" for number in range(size)]
    for number, student in enumerate(students):
        student.mkdir(parents=True, exist_ok=True)
        source = next(rights if number % 5 in (0, 2, 4) else wrongs)
        (student / filename).write_bytes(source + b"\nSTUDENT_NUMBER = %d\n" % number)
    return students


@contextlib.contextmanager
def on_cores(count):
    everywhere = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(everywhere)[:count])
    try:
        yield
    finally:
        os.sched_setaffinity(0, everywhere)


def timed(action):
    """(seconds, what it returned)."""
    start = time.perf_counter()
    returned = action()
    return time.perf_counter() - start, returned


def run(*command, cwd=None, check=True):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    if check and done.returncode:
        sys.exit(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done


def results_in(out):
    return [json.loads(line) for line in (out / "results.jsonl").read_text().splitlines()]


def print_table(header, rows):
    for row in itertools.chain([header, ["---"] * len(header)], rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)
    print()
