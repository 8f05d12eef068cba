"""How good is the feedback on the unseen samples? Usage: diagnosis.py [EXERCISE...]

It prints each true cause beside the one named, since only a reader can tell whether they agree.
"""

import sys
from collections import Counter

from measuring import print_table
from unseen import is_judged_rightly, samples

from grader.exercise.course import Course, builtin_root
from grader.judge.grader import Grader

CORE = {
    "fibonacci",
    "knapsack",
    "complexity",
    "traversal",
    "admissibility",
    "dijkstra",
    "alphabeta",
}
SHORT = 240


def tally(grader, name):
    counts = Counter()
    for sample in samples(name):
        result = grader.grade(name, sample.submission)
        failed = [check for check in result.checks if not check.passed]
        counts["Submissions"] += 1
        counts["Judged rightly"] += (is_right := is_judged_rightly(sample, result))
        if not is_right:
            print(f"MISJUDGED {name}: {sample.cause}:", [(c.name, c.message) for c in failed])
        if sample.verdict == "wrong":
            calls = [len(check.counterexample) for check in failed if check.counterexample]
            causes = dict.fromkeys(check.diagnosis for check in failed if check.diagnosis)
            counts["Wrong ones"] += 1
            counts["With a short counterexample"] += bool(calls) and min(calls) <= SHORT
            counts["With a named cause"] += bool(causes)
            print(f"{name}: {sample.cause} [{min(calls, default='-')}] => {' | '.join(causes)}")
    return counts


if __name__ == "__main__":
    core, others = Counter(), Counter()
    with Grader(course := Course(builtin_root())) as grader:
        for name in sys.argv[1:] or course.programming:
            (core if name in CORE else others).update(tally(grader, name))
    rows = [[row, core[row], others[row]] for row in core | others]
    print_table(["", "The core seven", "The others"], rows)
