"""Made-up classes on the knapsack exercise, and running `batch` on them."""

import csv
import io
import json

from support import run_cli

from grader.authoring.engine import zipped
from grader.exercise.course import Course, builtin_root

_UNIT = Course(builtin_root())["knapsack"]
RIGHT = _UNIT.others("right")["right/one_row.py"].source
REFERENCE = _UNIT.reference.source
SLOW = _UNIT.others("slow")["slow/no_memo.py"].source
WRONG = b"def knapsack(items, capacity):\n    return 0, set()\n"
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Essay (11),Knapsack (5507),Final Score
    Points Possible,,,,,5.00,20.00,(read only)
"Okafor, Ada",4021,00731,aokafor,Lab B,4.50,,90
"Núñez, Inés",4022,00732,inunez,Lab B,3.00,,60
"Lee, Sam",4023,00733,slee,Lab A,,12.00,0
"Roe, Kim",4024,00734,kroe,Lab A,,EX,0
"""
MOODLE = """Identifier,Full name,Email address,Status,Grade,Maximum grade,\
Last modified (submission),Last modified (grade),Feedback comments
Participant 5512,Ada Okafor,ada@example.edu,Submitted for grading,,10.00,\
"Tuesday, 10 March 2026, 9:04 PM",-,Keep this
Participant 77,Inés Núñez,ines@example.edu,Draft (not submitted),,10.00,-,-,
"""


def write_zip(path, files):
    path.write_bytes(zipped(files))
    return path


def batch(path, out, *options, code=0):
    done = run_cli("batch", path, "--out", out, *options)
    assert done.returncode == code, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done.stdout + done.stderr


def results(out):
    return [json.loads(line) for line in (out / "results.jsonl").read_bytes().splitlines()]


def scores(out):
    return {
        line["student"]: line["score"] if line["status"] == "graded" else line["status"]
        for line in results(out)
    }


def table(path):
    return list(csv.DictReader(io.StringIO(path.read_bytes().decode("utf-8-sig"))))


def marks(out):
    return {row["student"]: row["total"] for row in table(out / "grades.csv")}


def numbered(count):
    """Distinct submissions, of which every third is wrong."""
    return {
        f"s{n:03}/knapsack.py": (RIGHT if n % 3 else WRONG) + b"\nNUMBER = %d\n" % n
        for n in range(count)
    }


def snapshot(out):
    """Every file that a person would look at."""
    files = (path for path in out.rglob("*") if path.is_file() and ".grader" not in path.parts)
    return {path.relative_to(out): path.read_bytes() for path in files}
