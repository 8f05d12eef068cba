"""Whole journeys in Chromium, with axe-core's verdict on each page."""

import csv
import zipfile

import pytest
from browser import DARK, PHONE, chromium, problems, visit
from playwright.sync_api import expect
from web.driving import PASSWORD, Visitor
from web.making import DIAGNOSIS, RIGHT, WRONG, assign, days, member

from grader.authoring.variants import variants
from grader.web import accounts
from grader.web.models import Draft, Submission

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


def check(page):
    page.wait_for_load_state()
    assert problems(page) == [], page.url
    home = "/".join(page.url.split("/")[:3])
    assert [url for url in page.requested if not url.startswith((home, "data:"))] == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def send(page, button, values):
    for label, value in values.items():
        page.get_by_label(label, exact=True).filter(visible=True).fill(value)
    press(page, button)


def download(page, name):
    with page.expect_download() as started:
        page.get_by_text(name).first.click()
    return started.value.path()


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def write(page, code):
    page.locator("#editor").click()
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(code)


def code_in(page):
    return page.evaluate("ace.edit('editor').getValue()")


def open_as(page, visitor, path):
    cookie = {"name": "grader_session", "value": visitor.cookies["grader_session"]}
    page.context.add_cookies([{**cookie, "url": visitor.site.address}])
    page.goto(visitor.site.address + path)


def as_upload(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


NEW_PASSWORD = {"New password": PASSWORD, "Type it again": PASSWORD}


def test_a_student_goes_from_an_invitation_to_full_marks(site, browser, course):
    unit, person = course["dijkstra"], member(site).person
    assignment = assign("dijkstra", attempts=2, due=days(9).replace(hour=12, minute=0))
    mistaken = next(iter(variants(unit))).submission.source.decode()
    link = f"{site.address}/join/{accounts.invite_afresh(person)}"
    with visit(browser, link, timezone_id="Asia/Tokyo") as page:
        send(page, "Set password", NEW_PASSWORD)
        press(page, "Sign out")
        check(page)
        send(page, "Sign in", {"ID or e-mail": person.login, "Password": PASSWORD})
        follow(page, assignment.title)
        expect(page.locator("time").first).to_contain_text("21:00 JST")
        check(page)
        handout = zipfile.ZipFile(download(page, "Download the handout"))
        assert any(name.endswith("dijkstra.py") for name in handout.namelist())

        follow(page, unit.exercise.title)
        expect(page.locator("#editor")).to_contain_text("NotImplementedError")
        check(page)
        write(page, mistaken)
        expect(page.locator("#draft-state")).to_have_text("Draft saved")
        assert Draft.objects.get(student=person).text == mistaken
        page.reload()
        assert code_in(page) == mistaken

        page.evaluate("window.neverReloaded = true")
        report = page.frame_locator("iframe").locator("main")
        press(page, "Run")
        expect(report).to_contain_text("Public cases only")
        press(page, "Submit")
        expect(page.locator("#result")).to_contain_text("Attempt 1 arrived")
        expect(report.locator("figure svg").first).to_be_visible()
        expect(page.locator("#work")).to_contain_text("1 attempt left")
        check(page)

        page.get_by_label("Upload").set_input_files(as_upload("mine.py", unit.solution()))
        press(page, "Submit")
        expect(report).to_contain_text("Full marks")
        expect(page.get_by_role("button", name="Submit")).to_be_disabled()
        assert page.evaluate("window.neverReloaded")

        page.get_by_role("tab", name="History").click()
        expect(page.get_by_role("row", name="Attempt 2")).to_contain_text("Counts")
        follow(page, "Attempt 1")
        expect(page.locator(".source")).to_contain_text("def dijkstra")
        check(page)


def test_staff_run_a_course_from_an_empty_site(empty_site, browser):
    site = empty_site.start()
    roster = "Student,ID,Section,Week 1 (8)\nPoints Possible,,,20.00\nSample Student,17,A,\n"
    with visit(browser, site.address + site.links[0], timezone_id="Europe/Paris") as page:
        check(page)
        send(page, "Create account", {"Your name": "Prof", "Username": "prof", **NEW_PASSWORD})
        follow(page, "Upload a roster")
        page.get_by_label("Roster file").set_input_files(as_upload("canvas.csv", roster))
        press(page, "Enrol")
        check(page)
        [invitation] = rows_of(download(page, "Download the links"))
        follow(page, "Assignments")
        follow(page, "New assignment")
        send(page, "Create assignment", {"Title": "Week 1", "Attempts per exercise": "3"})
        expect(page.get_by_text("Choose at least one")).to_be_visible()
        check(page)
        page.get_by_label("Lists").check()
        press(page, "Create assignment")
        expect(page.locator("time").first).to_contain_text("23:59 CE")
        follow(page, "People")
        check(page)
        follow(page, "Add a student, TA or instructor")
        page.get_by_label("Role").select_option("TA")
        send(page, "Add and get a link", {"ID": "ta", "Name": "Sample TA"})
        link = page.locator("td code").inner_text()
        press(page, "Sign out")

        page.goto(link)
        send(page, "Set password", NEW_PASSWORD)
        check(page)
        follow(page, "Gradebook")
        expect(page.locator("#marks")).to_contain_text("missing")
        student = Visitor(site)
        student.join(invitation["link"])
        student.result(student.submit(1, WRONG))
        expect(page.locator("#marks")).to_contain_text("6 / 10")
        check(page)
        follow(page, "6")
        expect(page.frame_locator("iframe").locator("main")).to_contain_text(DIAGNOSIS)
        send(page, "Post comment", {"Comment": "Look at the **first** item."})
        expect(page.locator("#comments article p strong").last).to_have_text("first")
        assert "<strong>first</strong>" in student.get("/submissions/1").text
        follow(page, "Override or extend")
        send(page, "Set score", {"Score": "7.5", "Reason": "A fair appeal"})
        page.get_by_text("Grant an extension").click()
        send(page, "Save extension", {"New due time": "2150-01-01T12:00", "Reason": "Ill"})
        expect(page.get_by_text("Extended")).to_be_visible()
        check(page)

        follow(page, "Week 1")
        follow(page, "Regrade")
        send(page, "Regrade", {"Reason": "A mended check"})
        follow(page, "Class")
        expect(page.frame_locator("iframe").locator("main")).to_contain_text("median is 7.5")
        check(page)
        follow(page, "Export")
        press(page, "Fill in the grades")
        assert rows_of(download(page, "Download the grade file"))[-1]["Week 1 (8)"] == "15.00"
        check(page)
        follow(page, "Log")
        expect(page.get_by_role("row", name="A fair appeal")).to_contain_text("6 → 7.5")
        expect(page.get_by_role("row", name="A mended check")).to_contain_text("Sample TA")
        check(page)
    assert "Traceback" not in site.said


def test_pages_fit_a_dark_phone(site, browser):
    assignment, staff = assign(due=days(-1), late_until=days(1)), member(site, "instructor")
    student = member(site, name="A Name That Goes On " + "AndOn" * 12)
    receipt = student.submit(assignment.item, WRONG)
    student.result(receipt)
    tabs = ("gradebook", "edit", f"students/{student.person.pk}")
    own = ("/assignments", f"/items/{assignment.item}", f"/submissions/{receipt.json['id']}")
    with visit(browser, **PHONE, **DARK) as page:
        for visitor, paths in [(student, own), (staff, [f"{assignment.path}/{t}" for t in tabs])]:
            for path in paths:
                open_as(page, visitor, path)
                check(page)


def test_typing_and_a_submission_outlast_a_dead_server(site, browser):
    student = member(site)
    with visit(browser) as page:
        open_as(page, student, f"/items/{assign().item}")
        site.kill()
        try:
            write(page, RIGHT)
            expect(page.locator("#draft-state")).to_contain_text("Kept in this browser only")
        finally:
            site.start()
        page.reload()
        assert code_in(page) == RIGHT

        def lose_the_reply(route):
            route.fetch()
            route.abort()

        page.route("**/submit", lose_the_reply, times=1)
        press(page, "Submit")
        expect(page.frame_locator("iframe").locator("main")).to_contain_text("Full marks")
    assert Submission.objects.filter(student=student.person).count() == 1


def test_work_can_be_handed_in_without_scripts(site, browser):
    with visit(browser, java_script_enabled=False) as page:
        open_as(page, member(site), f"/items/{assign().item}")
        send(page, "Submit", {"lists.py": RIGHT})
        page.wait_for_url("**/submissions/*")
        site.settle()
        page.reload()
        expect(page.frame_locator("iframe").locator("main")).to_contain_text("Full marks")
