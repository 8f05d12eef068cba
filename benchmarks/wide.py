"""Times every exercise and question through each command. Usage: wide.py [NAME...]"""

import contextlib
import itertools
import os
import shutil
import sys

from measuring import GRADER, OUT, print_table, run, timed, write_class
from rush import enrolled, seconds_to_report
from unseen import samples
from web.driving import Site, assignment_fields

from clusters import cluster  # isort: skip (measuring puts it on the path)

from grader.exercise.course import Course, builtin_root

COURSE, WORK = Course(builtin_root()), OUT / "wide"
SIZES = (20, 200)


def seconds(*command, cwd=None):
    return f"{timed(lambda: run(*command, cwd=cwd, check=False))[0]:.2f}"


def time_exercise(name, folder, scheduler, student, item):
    unit, sources = COURSE[name], {"right": [], "wrong": [], "slow": []}
    for sample in samples(name):
        sources[sample.verdict].append(sample.submission.source)
    run(GRADER, "handout", name, "--out", folder / "handout.zip")
    shutil.unpack_archive(folder / "handout.zip", desk := folder / "handout")
    for verdict in ("slow", "wrong", "right"):
        (desk / unit.filename).write_bytes(next(iter(sources[verdict]), b""))
        command = GRADER, "grade", desk / unit.filename, "--out", folder / "one"
        yield seconds(*command) if sources[verdict] else ""
    run(sys.executable, "check.py", cwd=desk)  # So that the engine's bytecode is cached.
    yield seconds(sys.executable, "check.py", cwd=desk)
    yield seconds(sys.executable, "-m", "pytest", cwd=desk)
    seconds_to_report(student, sources["right"][-1], item)  # So that its cases are loaded.
    yield f"{seconds_to_report(student, sources['right'][0], item):.2f}"
    for size in SIZES:
        if not any(f.kind.heavy for f in unit.exercise.functions.values()) or size == SIZES[0]:
            write_class(folder / "class", unit.filename, size, sources["right"], sources["wrong"])
            yield seconds(GRADER, "batch", folder / "class", "--out", folder / str(size))
        else:
            yield ""
    yield seconds(GRADER, "batch", folder / "class", "--out", folder / "far", *scheduler)
    run(GRADER, "new", name, "--from", name, cwd=folder)
    yield seconds(GRADER, "freeze", name, cwd=folder)
    yield seconds(GRADER, "verify", name, cwd=folder)


def time_question(name, folder, scheduler, student, item):
    for size in SIZES:
        (folder / "class.csv").write_text("\n".join(["id", *map(str, range(size))]))
        yield seconds(GRADER, "sheets", name, "--roster", "class.csv", "--out", ".", cwd=folder)
        yield seconds(GRADER, "batch", folder / "keys", "--out", folder / str(size))
    yield seconds(GRADER, "batch", folder / "keys", "--out", folder / "far", *scheduler)
    yield f"{timed(lambda: student.get(f'/items/{item}'))[0]:.2f}"
    yield seconds(GRADER, "grade", f"keys/0/{name}.txt", cwd=folder)
    yield seconds(GRADER, "verify", name)


def rows(names, timer):
    with contextlib.ExitStack() as stack:
        (services := WORK / timer.__name__).mkdir(parents=True)
        address, _ = stack.enter_context(cluster(services, os.cpu_count()))
        site = Site(services, builtin_root())
        stack.callback(site.start().stop)
        instructor = site.first_instructor()
        students = enrolled(site, instructor, len(names))
        for item, (name, student) in enumerate(zip(names, students, strict=True), 1):
            (WORK / name).mkdir()
            instructor.post("/assignments/new", assignment_fields(name, title=name))
            yield [name, *timer(name, WORK / name, ["--scheduler", address], student, item)]


if __name__ == "__main__":
    shutil.rmtree(WORK, ignore_errors=True)
    os.environ["GRADER_ISSUED"] = str(WORK / "issued")
    chosen = sys.argv[1:] or COURSE.names
    print(f"--help: {seconds(GRADER, '--help')} s. list: {seconds(GRADER, 'list')} s.\n")
    header = ["Seconds", "grade, slow", "wrong", "right", "check", "pytest", "site"]
    header += [*(f"batch of {size}" for size in SIZES), "cluster", "freeze", "verify"]
    print_table(header, rows([n for n in chosen if n in COURSE.programming], time_exercise))
    pairs = itertools.product(SIZES, ("sheets for", "batch of"))
    header = ["Seconds", *(f"{what} {size}" for size, what in pairs)]
    header += ["cluster", "page on the site", "grade", "verify"]
    print_table(header, rows([n for n in chosen if n not in COURSE.programming], time_question))
