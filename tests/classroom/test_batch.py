import json
import resource
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import classes
import pytest
from browser import DARK, PHONE, chromium, problems, visit
from classes import CANVAS, MOODLE, RIGHT, WRONG, batch, marks, scores, snapshot, table, write_zip
from support import run_cli, write_files

from grader.authoring.engine import zipped


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    root = tmp_path_factory.mktemp("unbroken")
    batch(write_files(root / "in", classes.numbered(90)), root / "out", "--jobs", "1")
    return root / "in", snapshot(root / "out")


def started(work, out, lines, *options):
    """A batch that is under way."""
    command = [sys.executable, "-m", "grader", "batch", work, "--out", out, *options]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    path = out / "results.jsonl"
    while process.poll() is None and not (
        path.exists() and path.read_bytes().count(b"\n") >= lines
    ):
        time.sleep(0.002)
    return process


def test_canvas_from_download_to_upload(tmp_path):
    files = {
        "okaforada_4021_88311_knapsack-1.py": WRONG,
        "núñezinés_4022_88312_hw.zip": zipped({"hw/knapsack.py": RIGHT}),
        "roekim_4024_88314_knapsack.py": RIGHT,
        "stranger_4099_88313_knapsack.py": classes.REFERENCE,
        "notes.txt": b"",
    }
    out, roster = tmp_path / "out", write_files(tmp_path, {"e.csv": CANVAS}) / "e.csv"
    said = batch(write_zip(tmp_path / "d.zip", files), out, "--roster", roster)
    assert marks(out) == {
        "4021": "0",
        "4022": "10",
        "4023": "missing",
        "4024": "excused",
        "4099": "10",
    }
    assert [row["Knapsack (5507)"] for row in table(out / "upload.csv")] == [
        "20.00",
        "0.00",
        "20.00",
        "EX",
    ]
    for words in ("copy of the reference", "Not on the roster", "notes.txt", "scaled"):
        assert words in said
    with zipfile.ZipFile(out / "feedback.zip") as feedback:
        text = feedback.read("okaforada_4021_88311_feedback.py").decode()
        assert zipfile.is_zipfile(feedback.open("núñezinés_4022_88312_feedback.zip"))
    assert "knapsack([" in text
    assert all(line.startswith("#") for line in text.splitlines())


def test_moodle_feedback_reuses_the_folders_name(tmp_path):
    folder = "Inés Núñez_77_assignsubmission_file_/"
    download = write_zip(tmp_path / "d.zip", {f"{folder}knapsack.py": RIGHT})
    out, roster = tmp_path / "out", write_files(tmp_path, {"e.csv": MOODLE}) / "e.csv"
    assert "a draft" in batch(download, out, "--roster", roster)
    assert zipfile.ZipFile(out / "feedback.zip").namelist() == [f"{folder}knapsack-feedback.html"]
    assert [(r["Identifier"], r["Grade"]) for r in table(out / "upload.csv")] == [
        ("Participant 77", "10.00")
    ]


def test_a_stray_exercise_does_not_halve_everyones_grade(tmp_path):
    files = {f"s{n}_402{n}_8831{n}_knapsack.py": RIGHT for n in range(1, 5)}
    download = write_zip(tmp_path / "d.zip", {**files, "s1_4021_99999_dijkstra.py": b""})
    roster = write_files(tmp_path, {"e.csv": CANVAS}) / "e.csv"
    assert "few handed in dijkstra" in batch(download, tmp_path / "out", "--roster", roster)
    assert not (tmp_path / "out" / "upload.csv").exists()


def test_doubtful_work_costs_only_itself_and_can_be_settled(tmp_path):
    files = {"ok/knapsack.py": RIGHT, "two/a.py": RIGHT, "two/b.py": WRONG, "none/cv.pdf": b""}
    work, out = write_files(tmp_path / "in", {**files, "link/x": b""}), tmp_path / "out"
    (work / "link" / "knapsack.py").symlink_to(work / "ok" / "knapsack.py")
    assert "Several files could be the solution: a.py, b.py" in batch(work, out)
    assert scores(out) == {"ok": 10, "two": "error", "none": "missing", "link": "error"}
    assert "Several files" in (out / "reports/two/knapsack.html").read_text()
    (out / "policy.toml").write_text('[[files]]\nstudent = "two"\nfile = "a.py"')
    assert "two, knapsack: not graded -> 10" in batch(work, out)


def test_killed_at_any_moment_it_ends_as_an_unbroken_run(unbroken, tmp_path):
    work, expected = unbroken
    for lines in (1, 25, 60, 90):
        process = started(work, tmp_path, lines)
        process.kill()
        process.wait()
    batch(work, tmp_path, "--jobs", "3")
    assert snapshot(tmp_path) == expected


def test_a_dead_worker_changes_nothing(unbroken, tmp_path):
    work, expected = unbroken
    process = started(work, tmp_path, 5, "--jobs", "2")
    workers = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    subprocess.run(["bash", "-c", 'kill -9 "$@"', "kill", *workers], check=True)
    assert process.wait() == 0
    assert snapshot(tmp_path) == expected


def test_a_full_disk_is_never_a_zero(unbroken, tmp_path):
    work, expected = unbroken
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))  # noqa: E731
    done = run_cli("batch", work, "--out", tmp_path, preexec_fn=limit)
    assert done.returncode == 1
    assert "disk is full" in done.stderr
    (tmp_path / "reports/s089").touch()
    assert "1 not graded" in batch(work, tmp_path, code=1)
    assert marks(tmp_path)["s089"] == "not graded"
    (tmp_path / "reports/s089").unlink()
    assert "Grading ran on 1." in batch(work, tmp_path)
    index = Path("index.html")  # It tells of the mark that moved.
    assert snapshot(tmp_path) | {index: b""} == expected | {index: b""}


def test_only_what_changed_is_regraded_and_edits_are_spared(tmp_path, course):
    for part in ("exercises", "reference"):
        shutil.copytree(course.root / part / "knapsack", tmp_path / part / "knapsack")
    work, out = write_files(tmp_path / "in", classes.numbered(4)), tmp_path / "out"
    batch(work, out, "--course", tmp_path)
    edited = dict.fromkeys(["grades.csv", "results.jsonl", "reports/s000/knapsack.html"], b"mine\n")
    write_files(out, edited)
    write_files(work, {"s000/knapsack.py": RIGHT, "s001/notes.txt": "Unused"})
    said = batch(work, out, "--course", tmp_path)
    assert "Grading ran on 1." in said
    assert "s000, knapsack: 0 -> 10" in said
    assert {name: (out / name).read_bytes() for name in edited} == edited
    assert table(out / "grades.new.csv")[0]["total"] == "10"
    first = json.loads((out / "results.new.jsonl").read_bytes().splitlines()[0])
    assert first["report"] == "reports/s000/knapsack.new.html"
    checks = tmp_path / "exercises/knapsack/checks.py"
    checks.write_text(checks.read_text().replace("points=2", "points=3"))
    assert "Grading ran on 4." in batch(work, out, "--course", tmp_path)


def test_the_class_page_and_grades_keep_names_as_text(tmp_path):
    odd = "<img src=x onerror=alert(1)> #?"
    files = {
        **classes.numbered(6),
        f"{odd}/knapsack.py": classes.REFERENCE,
        "=1+1/knapsack.py": classes.SLOW,
    }
    out = tmp_path / "out"
    batch(write_files(tmp_path / "in", files), out)
    assert marks(out)["'=1+1"] == "8"
    with chromium() as browser, visit(browser, out / "index.html", **PHONE, **DARK) as page:
        assert problems(page) == []
        assert f"{odd}, knapsack: This is a copy" in page.inner_text("#attention")
        assert "2 students" in page.inner_text(".card summary")
        page.get_by_role("button", name="knapsack").click()
        cells = page.locator("#students td.number")
        assert cells.all_inner_texts() == ["0", "0", "8", *["10"] * 5]
        page.fill("#search", "IMG")
        page.locator("#students tr:visible a").click()
        assert odd in page.inner_text(".summary")


def test_grade_takes_files_zips_and_helpers(tmp_path):
    files = {"knapsack.py": "from lib import knapsack", "lib.py": RIGHT, "notes.py": "x = 1"}
    write_files(tmp_path, {**files, "hw.zip": zipped({"hw/mine.py": WRONG})})
    done = run_cli("grade", "knapsack.py", "lib.py", "hw.zip", "--out", "out", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert scores(tmp_path / "out") == {"knapsack.py": 10, "hw.zip": 0}
    assert "<figure>" in (tmp_path / "out/knapsack-2.html").read_text()
    assert "--exercise" in run_cli("grade", "notes.py", cwd=tmp_path).stderr
