"""The report on every known mistake of every built-in exercise."""

import html
import logging
import re
import subprocess
import sys

import pytest
from browser import DARK, PHONE, chromium, overlapping_labels, problems, visit
from support import write_files

from grader.authoring.variants import variants
from grader.exercise.course import Course, builtin_root
from grader.judge.grader import Grader
from grader.report import terminal
from grader.report.html import render

COURSE = Course(builtin_root())
NAMES = COURSE.programming
SNIPPET = re.compile(r'<details class="snippet">.*?<pre><code>(.*?)</code></pre>', re.S)


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def grader():
    with Grader(COURSE) as confined:
        yield confined


def text_of(markup):
    return html.unescape(re.sub(r"<[^>]+>", "", markup))


def assert_reproduces(folder, unit, submission, snippet):
    write_files(
        folder, {unit.filename: submission.source, **unit.given, "again.py": snippet.encode()}
    )
    done = subprocess.run(
        [sys.executable, "-S", "-B", "again.py"],
        cwd=folder,
        env={"PYTHONHASHSEED": "0"},
        capture_output=True,
        text=True,
        timeout=60,
    )
    wanted = "AssertionError" if "\nassert " in snippet else f'{unit.filename}", line'
    assert wanted in done.stderr, snippet[-800:] + done.stdout[-800:]


@pytest.mark.parametrize("name", NAMES)
def test_the_reports_are_sound(name, grader, browser, tmp_path, caplog):
    unit, pages = COURSE[name], []
    for variant in variants(unit):
        result = grader.grade(name, variant.submission)
        with caplog.at_level(logging.ERROR):
            page = render(result, unit, variant.submission)
        assert not caplog.records, "a picture could not be drawn"
        assert len(page) < 150_000
        for text in (page, terminal.text(result).plain):
            assert str(builtin_root()) not in text
            assert sys.base_prefix + "/" not in text
        evidence = [check.evidence for check in result.checks if check.evidence]
        if not any(each.outcome.reply.unfinished for each in evidence):
            for snippet in SNIPPET.findall(page):
                assert_reproduces(tmp_path, unit, variant.submission, text_of(snippet))
        pages.append(page)
    pictures = [each for page in pages for each in re.findall(r"<figure>.*?</figure>", page, re.S)]
    assert pictures or name == "complexity"
    richest = max(pages, key=len)
    write_files(tmp_path, {"one.html": richest.encode()})
    write_files(tmp_path, {"all.html": richest.replace("</main>", "".join(set(pictures))).encode()})
    with visit(browser, tmp_path / "one.html", **PHONE, **DARK) as page:
        assert problems(page) == []
        assert len(page.requested) == 1
        page.goto((tmp_path / "all.html").as_uri())
        assert overlapping_labels(page) == []
