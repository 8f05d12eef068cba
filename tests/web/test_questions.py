"""Questions worked by hand, on the site."""

import re

import pytest
from browser import chromium, problems, visit
from playwright.sync_api import expect
from web.making import assign, change, days, mark, member

from grader.exercise.course import Course, builtin_root
from grader.report.by_hand import Posed, boxes_of
from grader.web.models import Instance, Submission

COURSE = Course(builtin_root())
QUESTIONS = [name for name in COURSE.names if name not in COURSE.programming]


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


def keys_of(name, instance):
    parts = Posed(COURSE[name], instance).problem.parts
    return {f"box.{b.name}": b.key for part in parts for row in boxes_of(part) for b in row}


def opened(site, name, login, **settings):
    """An assignment, a student who has looked at its question, and the key by box."""
    assignment, student = assign(name, **settings), member(site, login=f"{login}-{name}")
    assert student.get(f"/items/{assignment.item}").status == 200
    instance = Instance.objects.get(student=student.person)
    return assignment, student, keys_of(name, instance.data)


def by_keyboard(page, keys):
    page.locator("[data-entry]").first.focus()
    while name := page.evaluate("document.activeElement.name"):
        page.keyboard.insert_text(keys[name])
        page.keyboard.press("Enter")
    page.keyboard.press("Enter")


def by_mouse(page, keys):
    """On the picture wherever it can be clicked, and otherwise on the keys under the boxes."""
    for name, key in keys.items():
        if not key:
            continue
        box = page.locator(f'[name="{name}"]')
        box.click()
        entry, pick = box.get_attribute("data-entry"), box.get_attribute("data-pick")
        pattern = r"log|sqrt|\S" if entry == "characters" else r"[^\s,]+"
        for token in [key] if entry == "one" else re.findall(pattern, key):
            ends = token.split("-")
            if pick == "edge" and len(ends) == 2:
                selector = ", ".join(
                    f'.pickable[data-from="{u}"][data-to="{v}"]' for u, v in (ends, ends[::-1])
                )
            else:
                selector = f'.pickable[data-name="{token}"], .pickable[data-node="{token}"]'
            shape = page.locator(selector)
            if shape.count():
                shape.first.click(force=True)
            else:
                page.locator(".palette").get_by_role("button", name=token, exact=True).click()
    page.get_by_role("button", name="Submit").click()


@pytest.mark.parametrize("name", QUESTIONS)
@pytest.mark.parametrize("answer", [by_keyboard, by_mouse])
def test_a_question_can_be_answered_by_one_device_alone(site, browser, name, answer):
    assignment, student, keys = opened(site, name, answer.__name__)
    with visit(browser) as page:
        cookie = {"name": "grader_session", "value": student.cookies["grader_session"]}
        page.context.add_cookies([{**cookie, "url": site.address}])
        page.goto(f"{site.address}/items/{assignment.item}")
        answer(page, keys)
        report = page.frame_locator("[data-part=outcome] iframe").locator("body")
        expect(report).to_contain_text("10 / 10", timeout=20_000)
        assert answer is by_mouse or problems(page) == []


def test_an_unreadable_answer_costs_no_attempt_and_is_not_lost(site):
    assignment, student, keys = opened(site, "bfs_by_hand", "hasty", attempts=1)
    path = f"/items/{assignment.item}/submit"
    refused = student.post(path, keys | {"box.order": "A <zz>"})
    assert refused.status == 400 and "No attempt was used" in refused.text
    assert "A &lt;zz&gt;" in student.get(f"/items/{assignment.item}").text
    assert not Submission.objects.filter(student=student.person).exists()
    assert student.post(path, keys).status == 302
    site.settle()
    assert mark(member(site, "ta"), assignment, student) == "10"
    assert "attempt" in student.post(path, keys).text


def test_the_solution_is_shown_only_once_the_assignment_has_closed(site):
    assignment, student, keys = opened(site, "astar_by_hand", "curious")
    student.post(f"/items/{assignment.item}/submit", {"box.path": "A"})
    site.settle()
    submission = Submission.objects.get(student=student.person).pk
    paths = [
        f"/items/{assignment.item}",
        *(f"/submissions/{submission}{end}" for end in ("", "/report")),
    ]
    for path in paths:
        text = student.get(path).text
        assert "Worked solution" not in text and keys["box.order"] not in text
    change(assignment, due=days(-1))
    assert keys["box.order"] in student.get(paths[0]).text


def test_practice_is_fresh_marked_and_not_stored(site):
    assignment, student, _ = opened(site, "dijkstra_by_hand", "keen")
    first, second = (
        student.get(f"/items/{assignment.item}/practice").headers["Location"] for _ in range(2)
    )
    assert first != second and "Worked solution" not in student.get(first).text
    seed = f"practice {first.partition('=')[2]}".encode()
    keys = keys_of("dijkstra_by_hand", COURSE["dijkstra_by_hand"].question.instance(seed))
    page = student.post(first, keys).text
    assert "10 / 10 in practice" in page and "Worked solution" in page
    assert not Submission.objects.filter(student=student.person).exists()
