"""Follows docs/instructors.md: writes each file that it shows, and runs each command."""

import re
import shlex
from pathlib import Path

import pytest
from support import failed, run_cli, write_files

from grader.exercise.course import Course
from grader.exercise.submission import Submission
from grader.judge.grader import Grader

TUTORIAL = (Path(__file__).parents[2] / "docs/instructors.md").read_text("utf-8")
FILES = {
    path: text
    for path, _, text in re.findall(
        r"^`([\w/.]+)`:\n\n(`{3,})\w+\n(.*?)^\2$", TUTORIAL, re.M | re.S
    )
}
COMMANDS = re.findall(r"^\$ grader (.*)$", TUTORIAL, re.M)


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    folder = write_files(tmp_path_factory.mktemp("tutorial"), FILES)
    return folder, {command: run_cli(*shlex.split(command), cwd=folder) for command in COMMANDS}


@pytest.fixture(scope="module")
def grader(followed):
    with Grader(Course(followed[0])) as confined:
        yield confined


def test_every_command_works(followed):
    folder, runs = followed
    for command, run in runs.items():
        assert run.returncode == 0 and not run.stderr, (command, run.stdout, run.stderr)
    assert Course(folder).names == ["lcs", "min_heap", "pruning", "runs"]
    assert (folder / "week1.zip").is_file()


def test_the_list_function_takes_at_most_25_lines():
    files = [text for path, text in FILES.items() if "/runs/" in path and path.endswith(".py")]
    assert len(files) == 4 and "".join(files).count("\n") <= 25


def test_the_wrong_attempt_fails_on_three_numbers(followed):
    output = followed[1]["grade attempt.py --exercise runs"].stdout
    assert re.search(r"runs\(\[-?\d, -?\d, -?\d\]\)", output), output


def test_another_tie_break_is_right_and_the_mistake_is_named(grade):
    solution = FILES["reference/lcs/solution.py"]
    choice = "max(best[i][j + 1], best[i + 1][j], key=len)"
    assert (
        grade("lcs", solution.replace(choice, "max(best[i + 1][j], best[i][j + 1], key=len)")).score
        == 10
    )
    [wrong, _] = failed(grade("lcs", solution.replace(choice, "best[i][j + 1] + ''")))
    assert wrong.diagnosis == "only ever skips letters of a"


def test_a_heap_with_a_deep_bug_gets_a_short_run_of_operations(grader):
    source = FILES["reference/min_heap/solution.py"].replace("(i - 1) // 2", "i // 2")
    wrong = failed(grader.grade("min_heap", Submission(source.encode())))[0]
    assert re.fullmatch(
        r"The result of operation \d+, x.pop\(\), is .*, and should be .*", wrong.message
    )
    assert len(wrong.counterexample) <= 240  # No run of under 12 operations shows this bug.
