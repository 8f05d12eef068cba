import pytest
from classes import CANVAS, MOODLE, RIGHT, batch, marks, scores, write_zip
from support import write_files

from grader.classroom.policy_file import read_policy
from grader.errors import GraderError

POLICY = """
timezone = "America/New_York"
deadline = 2026-03-07 23:00:00
[late]
percent_per_day = 10
grace_minutes = 5
"""


def test_penalties_move_with_the_deadline_and_overrides_outlast_a_regrade(tmp_path):
    # The clocks go forward on 8 March, so cy is less than a day late.
    times = {
        "al": "07-23-04",
        "bo": "07-23-06",
        "cy": "08-23-30",
        "di": "09-12-00",
        "ed": "09-12-00",
    }
    names = {
        f"Lab_{who}_attempt_2026-03-{time}-00_knapsack.py": RIGHT for who, time in times.items()
    }
    work, out = write_files(tmp_path / "in", names), tmp_path / "out"
    rulings = (
        '[extensions]\ndi = 2026-03-09\n[[overrides]]\nstudent="ed"\nscore=3\nreason="=copied"'
    )
    write_files(tmp_path, {"p.toml": POLICY + rulings})
    batch(work, out, "--policy", tmp_path / "p.toml")
    assert marks(out) == {"al": "10", "bo": "9", "cy": "9", "di": "10", "ed": "3"}
    assert set(scores(out).values()) == {10}

    write_files(tmp_path, {"p.toml": POLICY.replace("03-07", "03-08") + rulings})
    said = batch(work, out)
    assert "Grading ran on 0" in said
    assert "bo, knapsack: 9 -> 10" in said

    write_files(work, dict.fromkeys(names, RIGHT + b"\n# Changed"))
    assert "Grading ran on 5" in batch(work, out)
    assert marks(out)["ed"] == "3"


def test_late_markers_and_worksheet_times(tmp_path):
    write_files(tmp_path, {"p.toml": POLICY, "canvas.csv": CANVAS, "moodle.csv": MOODLE})
    policy = "--policy", tmp_path / "p.toml"
    download = write_zip(tmp_path / "c.zip", {"okaforada_LATE_4021_883_knapsack.py": RIGHT})
    said = batch(download, tmp_path / "c", *policy, "--roster", tmp_path / "canvas.csv")
    assert marks(tmp_path / "c")["4021"] == "9"
    assert "Marked late, without a time" in said
    files = {"Ada Okafor_5512_assignsubmission_file/knapsack.py": RIGHT}
    download = write_zip(tmp_path / "m.zip", files)
    batch(download, tmp_path / "m", *policy, "--roster", tmp_path / "moodle.csv")
    assert marks(tmp_path / "m")["5512"] == "7"


def test_an_entry_for_nobody_is_refused(tmp_path):
    files = {
        "in/al/knapsack.py": RIGHT,
        "out/policy.toml": POLICY + "[extensions]\nall = 2026-04-01",
    }
    write_files(tmp_path, files)
    assert "'all', who is in neither" in batch(tmp_path / "in", tmp_path / "out", code=1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("deadline = 2026-03-07 23:00:00", "need a zone"),
        ('timezone = "Mars/Base"', "timezone"),
        ("[late]\npercent_a_day = 1", "late, percent_a_day: there is no such setting"),
        ('[[overrides]]\nstudent = "a"\nscore = 1', "overrides, entry 1, reason"),
        ("deadline = ", "not TOML"),
    ],
)
def test_a_mistaken_policy_names_its_place(tmp_path, text, cause):
    with pytest.raises(GraderError, match=cause):
        read_policy(write_files(tmp_path, {"p.toml": text}) / "p.toml")
