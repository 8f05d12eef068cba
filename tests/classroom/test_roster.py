import csv
import io
import random

import pytest
from classes import CANVAS, MOODLE

from grader.classroom.gradefile import fill_grades
from grader.classroom.policy import Mark
from grader.classroom.roster import read_roster
from grader.errors import GraderError

PLAIN = [["Student ID", "Name", "Email"], ["00731", "Núñez, Inés", "i@x.edu"], ["12", "=1+1", ""]]
BLACKBOARD = "Last Name\tFirst Name\tUsername\tStudent ID\tTotal [Total Pts: up to 20] |1\t\
Knapsack [Total Pts: 20 Score] |48213\nOkafor\tAda\ta_ok\t7\t0\tNeeds Grading\n"
BRIGHTSPACE = "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#007,#ada,O,A,#\n"


def graded(score):
    return Mark("graded", score, score, 10)


def saved(rows, separator=",", encoding="utf-8", ending="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(rows)
    return text.getvalue().encode(encoding)


@pytest.mark.parametrize("seed", range(60))
def test_a_roster_reads_the_same_however_it_is_saved(seed):
    chance = random.Random(seed)
    heading = [chance.choice([str.upper, str.lower, " {} ".format])(cell) for cell in PLAIN[0]]
    title = chance.choice([[], [["Class list, week 1"]], [["Student"], []], [["", "", ""]]])
    rows = [*title, heading, *[[]] * chance.randrange(2), *PLAIN[1:], ["", "", ""]]
    data = saved(
        [row + [""] * (seed % 2) for row in rows],
        chance.choice(",;\t"),
        chance.choice(["utf-8", "utf-8-sig", "utf-16"]),
        chance.choice(["\n", "\r\n", "\r"]),
    )
    people = read_roster(data, "r.csv").people
    assert [[each.id, each.name, each.email] for each in people] == PLAIN[1:]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"id,name\n1,A\n1,B\n", "row 3 repeats the id 1 of row 2"),
        (b"id,name\n1.23457E+11,A\n", "rounded the id"),
        (b"id,name\n,A\n", "A has no id"),
        (b"id,name\n1,Okafor, Ada\n", "more cells"),
        (b'id,name\n1,"A\n2,B\n', "quotes"),
        (b"4021,Ada\n", "no column headed"),
        (b"id,name\n", "lists nobody"),
        ("id,name\n1,Inés\n".encode("cp1252"), "CSV UTF-8"),
    ],
)
def test_an_unclear_roster_is_refused_with_the_cause(data, cause):
    with pytest.raises(GraderError, match=cause):
        read_roster(data, "r.csv")


def test_an_id_that_lost_its_zeros_is_found_unless_two_fit():
    assert read_roster(b"id\n731\n", "r.csv").find("00731").id == "731"
    both = read_roster(b"id\n0731\n00731\n", "r.csv")
    assert (both.find("0731").id, both.find("731")) == ("0731", None)


def test_canvas_gets_one_column_filled_and_nobody_erased():
    marks = {"aokafor": graded(8.75), "4022": graded(0), "4023": Mark("error"), "4024": graded(1)}
    filled = fill_grades(read_roster(CANVAS.encode(), "c.csv"), marks, title="knapsack")
    lines = CANVAS.splitlines()
    assert filled.data.decode().splitlines() == [
        *lines[:2],
        lines[2].replace(",,90", ",17.50,90"),
        lines[3].replace(",,60", ",0.00,60"),
        lines[5],
    ]
    assert "Left out as not graded, 1 student: Lee, Sam." in filled.notes


def test_a_column_is_never_guessed():
    roster = read_roster(CANVAS.encode(), "c.csv")
    with pytest.raises(GraderError, match=r"Essay \(11\); Knapsack"):
        fill_grades(roster, {}, title="dijkstra")
    assert fill_grades(roster, {}, title="dijkstra", column="essay").column == "Essay (11)"


def test_the_separator_decimal_mark_and_encoding_are_kept():
    rows = [
        [cell.replace("10.00", "10,00") for cell in row] for row in csv.reader(io.StringIO(MOODLE))
    ]
    roster = read_roster(saved(rows, ";", "utf-8-sig"), "m.csv")
    rows[1][4] = "7,50"
    assert fill_grades(roster, {"5512": graded(7.5)}, title="x").data == saved(
        rows[:2], ";", "utf-8-sig"
    )


def test_blackboard_and_brightspace():
    roster = read_roster(BLACKBOARD.encode("utf-16"), "gc.xls")
    filled = fill_grades(roster, {"a_ok": graded(5)}, title="x")
    assert (filled.suffix, filled.data.decode("utf-16").split()[-1]) == (".xls", '"10.00"')
    filled = fill_grades(
        read_roster(BRIGHTSPACE.encode(), "b.csv"), {"007": graded(5)}, title="Lab"
    )
    heading, row = filled.data.decode().splitlines()
    assert heading.endswith("Lab Points Grade,End-of-Line Indicator")
    assert row == "#007,#ada,O,A,5.00,#"


def test_a_row_of_punctuation_is_nobody():
    roster = read_roster(b"```\nid,name\n---,---\n7,Ada\n```\n", "class.csv")
    assert [person.id for person in roster.people] == ["7"]
