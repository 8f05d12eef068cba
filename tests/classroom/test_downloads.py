import random
from datetime import UTC, datetime

import pytest
from classes import CANVAS, MOODLE

from grader.classroom.downloads import read_download
from grader.classroom.policy_file import Policy
from grader.classroom.roster import read_roster
from grader.classroom.students import Students
from grader.exercise.archives import File

BB = "Lab_1_{}_attempt_2026-03-{}-21-04-55"
METADATA = b"""---
submission_1:
  :submitters:
  - :name: Ada
    :sid: 00731
  - :name: !binary SW7DqXM=
    :email: ines@example.edu
  :created_at: 2026-03-09 21:04:55.120000000 Z
  :results:
    tests: [{broken
...
submission_2:
  :submitters:
  - :name: Sam
    :sid: '9'
  :created_at: 2026-03-09 21:04:55.000000000 -05:00
"""


@pytest.fixture
def read(course):
    def students(files, roster=None, **policy):
        contents = files if isinstance(files, dict) else dict.fromkeys(files, b"")
        roster = roster and read_roster(roster.encode(), "roster.csv")
        download = read_download([File.of(*each) for each in contents.items()], course, roster)
        return download, {s.id: s for s in Students(download, roster, Policy(**policy)).everyone}

    return students


def paths(students):
    return {key: s.handin and [f.path for f in s.handin.files] for key, s in students.items()}


@pytest.mark.parametrize("wrapper", ["", "download/", "a/b/"])
@pytest.mark.parametrize(
    ("lms", "name", "student", "path"),
    [
        ("Canvas", "okaforada_4021_88311_knapsack-1.py", "4021", "knapsack-1.py"),
        ("Canvas", "núñezinés_LATE_4021_88311_hw_2_3_x.py", "4021", "hw_2_3_x.py"),
        ("Canvas", "team_7_4021_88311_k.py", "4021", "k.py"),
        ("Canvas", "12_4021_88311_k.py", "4021", "k.py"),
        ("Canvas", "LATE_anon_k3Zq9_88311_k.py", "k3Zq9", "k.py"),
        ("Canvas", "okaforada_4021_text.html", "4021", "text.html"),
        ("Moodle", "Ada Okafor_5512_assignsubmission_file/src/k.py", "5512", "src/k.py"),
        ("Moodle", "Ada Okafor_5512_assignsubmission_file_/k.py", "5512", "k.py"),
        ("Moodle", "Ada Okafor_5512_assignsubmission_file_my_k.py", "5512", "my_k.py"),
        ("Moodle", "Default group_assignsubmission_file/k.py", "Default group", "k.py"),
        ("Blackboard", "Lab_ada_attempt_2026-03-09-21-04-55_my_k.py", "ada", "my_k.py"),
        ("Brightspace", "30417-552901 - A - B - Mar 9, 2026 904 PM/k.py", "30417", "k.py"),
        ("Brightspace", "30417-552901 - Ada - Mar 9, 2026 9:04 PM - a - b.py", "30417", "a - b.py"),
    ],
)
def test_each_form_of_name_is_recognised(read, wrapper, lms, name, student, path):
    download, students = read([wrapper + name])
    assert (download.lms, paths(students)) == (lms, {student: [path]})
    assert students[student].handin.late == ("LATE" in name)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (["ada/knapsack.py"], {"ada": ["knapsack.py"]}),
        (["ada/hw/knapsack.py"], {"ada": ["hw/knapsack.py"]}),
        (["c/ada/k.py", "c/ben/k.py"], {"ada": ["k.py"], "ben": ["k.py"]}),
        (["ada/knapsack/a.py", "ada/dijkstra/b.py"], {"ada": ["knapsack/a.py", "dijkstra/b.py"]}),
        (["ada.zip", "ben/"], {"ada": ["ada.zip"], "ben": []}),
        (
            ["a_2026_01_k.py", "b_2026_01_k.py"],
            {f"{s}_2026_01_k": [f"{s}_2026_01_k.py"] for s in "ab"},
        ),
    ],
)
def test_the_plain_layout(read, files, expected):
    download, students = read(files)
    assert (download.lms, paths(students)) == (None, expected)


def test_the_latest_attempt_counts_and_a_receipt_names_its_files(read):
    new = BB.format("a_ok", 10)
    receipt = (
        f"Name: Ada Okafor (a_ok)\nFiles:\n\tOriginal filename: a b.py\n\tFilename: {new}_a20b.py"
    )
    files = {f"{BB.format('a_ok', '09')}_old.py": b"", f"{new}_a20b.py": b""}
    _, students = read({**files, f"{new}.txt": receipt.encode()})
    assert paths(students) == {"a_ok": ["a b.py"]}
    times = ["Mar 9, 2026 100 PM", "Mar 9, 2026 123 PM", "Mar 9, 2026 1159 AM"]
    _, students = read([f"1-2 - Ada - {time}/{time}.py" for time in times])
    assert students["1"].handin.submitted == datetime(2026, 3, 9, 13, 23)
    _, students = read([f"1-2 - Ada - {day} mars 2026 1304/k.py" for day in (9, 10)])
    assert "not clear which attempt" in students["1"].handin.problem


def test_gradescope_groups_and_ids_as_text(read):
    files = {"export/submission_metadata.yml": METADATA, "export/submission_1/k.py": b""}
    _, students = read(files)
    assert paths(students) == {"00731": ["k.py"], "9": [], "ines@example.edu": ["k.py"]}
    assert students["ines@example.edu"].name == "Inés"
    assert students["9"].handin.submitted == datetime(2026, 3, 10, 2, 4, 55, tzinfo=UTC)


def test_a_teams_number_is_not_taken_for_a_participants(read):
    files = ["Team Heron_77_assignsubmission_file/k.py"]
    _, students = read(files, MOODLE)
    assert paths(students) == {"5512": None, "77": None, "77 (Team Heron)": ["k.py"]}
    _, students = read(files, MOODLE, groups={"Team Heron": ["5512", "ines@example.edu"]})
    assert paths(students) == {"5512": ["k.py"], "77": ["k.py"]}
    _, students = read(files, "id,name,group\n1,A,Team Heron\n2,B,team heron\n3,C,\n")
    assert paths(students) == {"1": ["k.py"], "2": ["k.py"], "3": None}


def test_a_canvas_group_goes_to_a_person(read):
    _, students = read(["teamheron_4021_88311_k.py", "núñezinés_4022_88312_k.py"], CANVAS)
    assert "teamheron" in students["4021"].doubts[0]
    assert not students["4022"].doubts


def test_namesakes_are_never_guessed(read):
    files = [f"{who}-9 - Sam Lee - Mar 9, 2026 904 PM/k.py" for who in (1, 2)]
    _, students = read(files, "Username,Name\nsl1,Sam Lee\nsl2,Sam Lee\n")
    assert paths(students) == {"1": ["k.py"], "2": ["k.py"], "sl1": None, "sl2": None}
    _, students = read(files, 'Username,Name\nsl1,"Lee, Sam"\n')
    assert "Several hand-ins" in students["sl1"].handin.problem


def test_every_file_is_accounted_for_whatever_its_name(read):
    chance = random.Random(0)
    parts = ["_", "_", "/", "ada", "4021", "7", "LATE", "_assignsubmission_file", ".py", " - ", "é"]
    parts += ["_attempt_2026-03-09-21-04-55", "_attempt_2026-99-09-21-04-55", "1-2", "2026", ".zip"]
    for _ in range(400):
        names = {"".join(chance.choices(parts, k=chance.randint(1, 9))) + "x" for _ in range(4)}
        download, _ = read(sorted(names), chance.choice([None, CANVAS]))
        placed = sum(len(handin.files) for handin in download.handins) + len(download.strays)
        assert placed == len(names) or any(h.attempts > 1 for h in download.handins), names
