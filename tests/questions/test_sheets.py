"""From a roster to sheets, and from typed answers to grades."""

import html
import re
import shutil

import pytest
from browser import PHONE, chromium, problems, visit
from classes import batch, results, scores
from support import run_cli, write_files

from grader.exercise.course import Course, builtin_root

COURSE = Course(builtin_root())
QUESTIONS = [name for name in COURSE.names if name not in COURSE.programming]
ROSTER = "id,name\n001,<b>Sample One\n002,Sample Two\n"
BFS = "bfs_by_hand.txt"


def sheets(folder, *names, out="quiz"):
    write_files(folder, {"class.csv": ROSTER})
    done = run_cli("sheets", *names, "--roster", "class.csv", "--out", out, cwd=folder)
    assert done.returncode == 0, done.stderr
    return folder / out


@pytest.fixture(scope="module")
def quiz(tmp_path_factory):
    return sheets(tmp_path_factory.mktemp("sheets"), *QUESTIONS)


def key(quiz, student, filename=BFS):
    return (quiz / "keys" / student / filename).read_text("utf-8")


def test_every_key_gets_full_marks(quiz, tmp_path):
    for student in ("001", "002"):
        shutil.copytree(quiz / "keys" / student, tmp_path / "in" / student)
    batch(tmp_path / "in", tmp_path / "out", "--roster", quiz.parent / "class.csv")
    assert [line["score"] for line in results(tmp_path / "out")] == [10] * 2 * len(QUESTIONS)


def test_a_sheet_holds_no_answer_even_in_its_markup(quiz):
    page = html.unescape((quiz / "sheets/001.html").read_text("utf-8"))
    telling = [
        text
        for name in QUESTIONS
        for text in re.findall(r": (.{11,})", key(quiz, "001", f"{name}.txt"))
        if not text.isalpha()
    ]
    assert len(telling) > 10
    assert [text for text in telling if text in page] == []
    assert "<script" not in page


def test_sheets_and_keys_are_legible_and_print_a_question_to_a_page(quiz):
    with chromium() as browser:
        for folder in ("keys", "sheets"):
            with visit(browser, quiz / folder / "001.html", **PHONE) as page:
                assert problems(page) == []
                assert "<b>Sample One" in page.inner_text("body")
                pdf = page.pdf(format="Letter")
    assert len(re.findall(rb"/Type /Page\b", pdf)) == len(QUESTIONS)


def test_answers_that_may_be_right_are_never_a_zero(quiz, tmp_path):
    unreadable = key(quiz, "002").replace("order: ", "order: 42 ")
    write_files(tmp_path / "in", {f"001/{BFS}": key(quiz, "002"), f"002/{BFS}": unreadable})
    batch(tmp_path / "in", tmp_path / "out")
    borrowed, garbled = results(tmp_path / "out")
    assert scores(tmp_path / "out") == {"001": "error", "002": "error"}
    assert "not issued to this id" in borrowed["error"]
    assert "The rest earns 6 of 10" in garbled["error"]


def test_another_secret_gives_other_sheets_and_marks_none_of_these(quiz, tmp_path, monkeypatch):
    monkeypatch.setenv("GRADER_ISSUED", str(tmp_path / "issued"))
    write_files(tmp_path / "in", {f"001/{BFS}": key(quiz, "001")})
    batch(tmp_path / "in", tmp_path / "out")
    assert "not on record" in results(tmp_path / "out")[0]["error"]
    assert key(sheets(tmp_path, "bfs_by_hand"), "001") != key(quiz, "001")
    assert (tmp_path / "issued/secret").stat().st_mode & 0o077 == 0


def test_grade_finds_the_instance_by_the_sheet_s_code(quiz, tmp_path):
    done = run_cli("grade", quiz / "keys/002" / BFS, cwd=tmp_path)
    assert "10 / 10" in done.stdout, done.stderr


def test_a_new_question_verifies_and_its_issued_instances_outlive_an_edit(tmp_path, monkeypatch):
    monkeypatch.delenv("GRADER_ISSUED")
    for command in (["new", "probes", "--question"], ["verify", "probes"]):
        done = run_cli(*command, cwd=tmp_path)
        assert done.returncode == 0, done.stdout + done.stderr
    before = key(sheets(tmp_path, "probes"), "001", "probes.txt")
    source = tmp_path / "reference/probes/question.py"
    source.write_text(source.read_text().replace("range(10, 100)", "range(100, 999)"))
    assert key(sheets(tmp_path, "probes", out="again"), "001", "probes.txt") == before
    assert (tmp_path / "issued/.gitignore").read_text() == "*\n"
    assert run_cli("handout", "probes", "--out", "h.zip", cwd=tmp_path).returncode == 1
