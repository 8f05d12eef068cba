"""Grades one made-up class with us and with each peer. Usage: peers.py [EXERCISE...]"""

import shutil
import statistics
import sys

from measuring import (
    GRADER,
    OUT,
    on_cores,
    print_table,
    results_in,
    right_and_wrong,
    run,
    timed,
    write_class,
)
from peer_graders import GRADESCOPE, HYPOTHESIS, PEERS, write_suite

from grader.exercise.course import Course, builtin_root
from grader.judge.grader import Grader

CLASS_SIZE = 500
WITHOUT_COST = """
for function in exercise.functions.values():
    function.checks = [check for check in function.checks if check.kind != "cost"]
"""


def course_without_cost(name, root):
    for part in ("exercises", "reference"):
        shutil.copytree(builtin_root() / part / name, root / part / name)
    with (root / "exercises" / name / "checks.py").open("a") as checks:
        checks.write(WITHOUT_COST)
    return Course(root)


def batch(work, course, cores):
    """Milliseconds a submission, for the whole process, and who got full marks."""
    out = work / "graded"
    shutil.rmtree(out, ignore_errors=True)
    command = [GRADER, "batch", work / "class", "--course", course, "--out", out, "--jobs", cores]
    with on_cores(cores):
        seconds, _ = timed(lambda: run(*command))
    passed = {line["student"]: line["score"] == line["max_score"] for line in results_in(out)}
    assert len(passed) == CLASS_SIZE
    return 1000 * seconds / CLASS_SIZE, passed


def against(peer, suite, students, ours, passed):
    sample = students[: peer.sample]
    peer.passes(peer.programs, suite, students[-1])  # So that its bytecode is cached.
    with on_cores(1):
        seconds, verdicts = timed(lambda: [peer.passes(peer.programs, suite, s) for s in sample])
    agreed = sum(passed[s.name] == verdict for s, verdict in zip(sample, verdicts, strict=True))
    each = 1000 * seconds / len(sample)
    return f"{each:.0f} ms, {each / ours:.1f}× ours ({agreed}/{len(sample)} agree)"


def median_ms(action):
    with on_cores(1):
        return 1000 * statistics.median(timed(action)[0] for _ in range(5))


def measure(name):
    work = OUT / name
    shutil.rmtree(work, ignore_errors=True)
    course, suite = course_without_cost(name, work / "course"), work / "suite"
    with Grader(course) as grader:
        samples = right_and_wrong(grader, name)
        write_suite(suite, grader.exam(name))
        cases = sum(len(paper.cases) for paper in grader.exam(name).papers.values())
    students = write_class(work / "class", f"{name}.py", CLASS_SIZE, *samples)
    files = [student / f"{name}.py" for student in students]

    ours, passed = batch(work, course.root, 1)
    column = {"Cases": cases, "grader": f"{ours:.1f} ms"}
    column |= {peer.name: against(peer, suite, students, ours, passed) for peer in PEERS}
    with on_cores(1):
        seconds, _ = timed(
            lambda: run(GRADESCOPE.programs / "python", suite / "run_floor.py", *files)
        )
    floor = 1000 * seconds / CLASS_SIZE
    one = median_ms(lambda: run(GRADER, "grade", files[0], "--out", work / "one"))
    theirs = median_ms(lambda: HYPOTHESIS.passes(HYPOTHESIS.programs, suite, students[0]))
    return column | {
        "The floor": f"{floor:.1f} ms; ours is {ours / floor:.1f}× that",
        "grader with cost checks": f"{batch(work, builtin_root(), 1)[0]:.1f} ms",
        "Two cores against one": f"{ours / batch(work, course.root, 2)[0]:.2f}×",
        "`grader grade` of one file": f"{one:.0f} ms; with Hypothesis {theirs:.0f}",
    }


if __name__ == "__main__":
    for each in PEERS:
        each.install()
    names = sys.argv[1:] or ["knapsack", "dijkstra", "alphabeta"]
    columns = [measure(name) for name in names]
    rows = [[row, *(column[row] for column in columns)] for row in columns[0]]
    print_table(["For each submission, on one core", *names], rows)
