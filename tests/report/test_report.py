import re

import pytest
from browser import DARK, chromium, problems, visit

from grader.exercise.submission import Submission
from grader.judge.grader import ungraded
from grader.report import terminal
from grader.report.html import render

MARKUP = "<img src=x onerror=alert(1)></pre></script>[bold]\x1b[2J"
STACK_FOR_QUEUE = """
def bfs(graph, start):
    order, waiting, seen = [], [start], {start}
    while waiting:
        order.append(waiting.pop())
        for other in graph[order[-1]]:
            if other not in seen:
                seen.add(other)
                waiting.append(other)
    return order
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def report(grader, course, tmp_path):
    def write(name, source, student=""):
        submission = Submission(source.encode(), origin=f"{student}{name}.py")
        result = grader.grade(name, submission, student=student)
        path = tmp_path / "report.html"
        path.write_text(render(result, course[name], submission), "utf-8")
        return result, path

    return write


@pytest.mark.parametrize(
    "body",
    ["print(M); raise ValueError(M)", "return [M]", "return M", "return [start, M]  # " + MARKUP],
)
def test_a_students_markup_stays_text(report, browser, body):
    source = f"M = {MARKUP!r}\ndef bfs(graph, start):\n    {body}".replace("\x1b", "")
    result, path = report("traversal", source, student=MARKUP)
    assert "\x1b" not in terminal.text(result).plain
    with visit(browser, path) as page:
        assert page.locator("img").count() == 0
        assert "<img src=x" in page.inner_text(".failure")
        assert problems(page) == []


def test_the_stepper_walks_the_picture_by_keyboard(report, browser):
    _, path = report("traversal", STACK_FOR_QUEUE)
    with visit(browser, path) as page:
        page.get_by_role("button", name="Next").first.focus()
        page.keyboard.press("Enter")
        assert page.inner_text(".stepper output").startswith("Step 1 of")
        hidden = page.locator("svg .later").count()
        page.keyboard.press("ArrowRight")
        assert page.locator("svg .later").count() < hidden
        page.keyboard.press("ArrowLeft")
        assert page.locator("svg .later").count() == hidden > 0


def test_it_reads_without_javascript_and_in_print(report, browser):
    _, path = report("traversal", STACK_FOR_QUEUE)
    with visit(browser, path, java_script_enabled=False, **DARK) as page:
        assert "differs" in page.inner_text(".trace tr.bad")
        assert "Queue" in page.inner_text(".trace thead")
        assert not page.locator(".stepper").first.is_visible()
        page.emulate_media(media="print")
        assert page.locator("figure svg").first.is_visible()
        assert (
            page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)"
        )


def test_it_holds_no_line_of_the_reference(report, course):
    _, path = report("traversal", STACK_FOR_QUEUE)
    text = re.sub(r"<[^>]+>", "", path.read_text("utf-8"))
    lines = [line.strip() for line in course["traversal"].solution().splitlines()]
    assert not [line for line in lines if len(line) > 25 and line in text]


def test_a_wrong_order_of_growth_is_not_given_away(report, course):
    _, path = report("complexity", course["complexity"].solution().replace("n^5", "n^6"))
    assert not re.search(r"n\s*(\^|\*\*)\s*5|n⁵", path.read_text("utf-8"))


def test_a_long_value_is_cut_around_its_difference(report):
    source = """
def fib_table(n):
    table = [0, 1]
    while len(table) <= n:
        table.append(table[-1] + table[-2] + (len(table) == 150))
    return table[: n + 1]
"""
    _, path = report("fibonacci", source)
    marked = re.findall(r"<mark>(.*?)</mark>", path.read_text("utf-8"))
    assert len(marked) == 2
    assert marked[0] != marked[1]
    assert "9969216677189303386214405760201" in re.sub(r"<[^>]+>", "", path.read_text("utf-8"))


def test_our_failure_shows_no_score_and_no_hidden_path(course):
    page = render(ungraded(course, "knapsack", "", "/hidden/checks.py broke"), course["knapsack"])
    assert "not a zero" in page
    assert "/hidden" not in page
