"""A deadline rush on the site, with its students on the same machine. Usage: rush.py [EXERCISE]"""

import random
import shutil
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from measuring import OUT, print_table, right_and_wrong, timed
from web.driving import Site, Visitor, assignment_fields

from grader.exercise.course import Course, builtin_root
from grader.judge.grader import Grader

STUDENTS, SECONDS, IDLE_TRIES = 500, 60, 40


def enrolled(site, instructor, count):
    roster = "id\n" + "\n".join(f"student{number}" for number in range(count))
    instructor.post("/people/roster", {"roster": ("roster.csv", roster.encode())})
    links = [row["link"] for row in instructor.post("/people/invitations").rows]
    students = [Visitor(site) for _ in links]
    for student, link in zip(students, links, strict=True):
        assert student.join(link).status == 302
    return students


def seconds_to_report(student, source, item=1):
    """From pressing Submit until the report has been fetched."""
    code = f"{source.decode()}\nSTUDENT_NUMBER = {id(student)}\n"
    seconds, report = timed(lambda: student.report(student.submit(item, code)))
    assert report.status == 200
    return seconds


def row(name, times):
    spread = statistics.median(times), statistics.quantiles(times, n=20)[-1], max(times)
    return [name, len(times), *(f"{1000 * seconds:.0f} ms" for seconds in spread)]


def main(name):
    with Grader(Course(builtin_root())) as grader:
        right, wrong = right_and_wrong(grader, name)
    chance, folder = random.Random(0), OUT / "rush"
    sources = [chance.choice(right if chance.random() < 0.6 else wrong) for _ in range(STUDENTS)]
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    site = Site(folder, builtin_root()).start()
    try:
        instructor = site.first_instructor()
        instructor.post("/assignments/new", assignment_fields(name))
        students = enrolled(site, instructor, STUDENTS + IDLE_TRIES)
        idle = list(map(seconds_to_report, students[STUDENTS:], sources))
        start, rushing = time.monotonic(), []
        moments = sorted(chance.uniform(0, SECONDS) for _ in sources)
        with ThreadPoolExecutor(STUDENTS) as pool:
            for moment, student, source in zip(moments, students, sources, strict=False):
                time.sleep(max(0, start + moment - time.monotonic()))
                rushing.append(pool.submit(seconds_to_report, student, source))
        rush = [each.result() for each in rushing]
        totals = [line["total"] for line in instructor.get("/assignments/1/grades.csv").rows]
        assert sum(total[0].isdigit() for total in totals) == len(students)
    finally:
        site.stop()
    header = [name, "Reports", "Median", "95%", "Slowest"]
    print_table(header, [row("Idle", idle), row(f"Within {SECONDS} s", rush)])


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "dijkstra")
