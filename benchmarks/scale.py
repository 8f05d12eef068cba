"""A class of 1,000 against one of 10,000: time, memory and the class page."""

import contextlib
import shutil
import subprocess
import time

import psutil
from measuring import GRADER, OUT, print_table, results_in, right_and_wrong, timed, write_class

from browser import chromium, visit  # isort: skip (measuring puts it on the path)

from grader.exercise.course import Course, builtin_root
from grader.judge.grader import Grader


def peak_megabytes(*command):
    """Of the main process alone."""
    process, peak = psutil.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            peak = max(peak, process.memory_info().rss)
        time.sleep(0.05)
    return peak / 1e6


def measure(size, samples):
    work = OUT / "scale"
    shutil.rmtree(work, ignore_errors=True)
    write_class(work / "class", "dijkstra.py", size, *samples)
    command = [GRADER, "batch", work / "class", "--out", work / "graded"]
    seconds, megabytes = timed(lambda: peak_megabytes(*command))
    assert sum(line["status"] == "graded" for line in results_in(work / "graded")) == size
    again, _ = timed(lambda: peak_megabytes(*command))
    with chromium() as browser, visit(browser) as page:
        opening, _ = timed(lambda: page.goto((work / "graded/index.html").as_uri()))
    return [size, f"{seconds:.1f} s", f"{megabytes:.0f} MB", f"{again:.1f} s", f"{opening:.1f} s"]


if __name__ == "__main__":
    with Grader(Course(builtin_root())) as grader:
        sources = right_and_wrong(grader, "dijkstra")
    header = ["Submissions", "Time", "Main process", "Run again", "Opening the class page"]
    print_table(header, [measure(size, sources) for size in (1000, 10_000)])
