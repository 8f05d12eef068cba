"""Starting a site, and backing it up."""

import io
import itertools
import stat
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import call_command
from support import run_cli
from web.driving import PASSWORD, Visitor, assignment_fields
from web.making import RIGHT, WRONG, assign, member

from grader.web import accounts


def command(site, *arguments):
    return run_cli(*arguments, "--data", site.data, "--course", site.course, env=site.environment)


def test_the_migrations_match_the_models(site):
    output = io.StringIO()
    call_command("makemigrations", "web", check=True, dry_run=True, stdout=output)
    assert "No changes" in output.getvalue()


def test_the_demo_is_a_graded_class_with_no_password(empty_site):
    site = empty_site.start("--demo")
    assert stat.S_IMODE(site.data.stat().st_mode) == 0o700
    assert 'name="password"' in Visitor(site).get("/").text
    assert Visitor(site).sign_in("student01").status == 200
    instructor = site.first_instructor()
    assert Visitor(site).get(site.links[0]).status == 404
    assert [Visitor(site).join(link).status for link in site.links[1:]] == [302, 302]
    site.settle()
    totals = [row["total"] for row in instructor.get("/assignments/1/grades.csv").rows]
    assert len(totals) == 40 and len(set(totals)) > 1 and "not graded" not in totals
    assert "Traceback" not in site.said


def test_behind_a_proxy_cookies_are_secure_and_limits_go_by_the_real_address(stopped_site):
    person = member(stopped_site, "instructor").person
    accounts.set_password(person, PASSWORD)
    site = stopped_site.start("--url", "https://grader.invalid")
    assert "first instructor" not in site.said

    def coming_from(address):
        usual = {"Host": "grader.invalid", "Origin": "https://grader.invalid"}
        return Visitor(site, {**usual, "X-Forwarded-For": address})

    statuses = [coming_from("192.0.2.1").sign_in(person.login, "guess").status for _ in range(6)]
    assert statuses[-1] == 429
    visitor = coming_from("192.0.2.2")
    reply = visitor.sign_in(person.login)
    assert reply.status == 302 and "max-age" in reply.headers["Strict-Transport-Security"]
    assert all("Secure" in cookie for cookie in reply.headers.get_all("Set-Cookie"))
    assert "https://grader.invalid/join/" in visitor.post(f"/people/{person.pk}/link").text


def test_a_locked_out_instructor_gets_a_link_from_the_command_line(site):
    person = member(site, "instructor").person
    done = command(site, "serve", "--invite", person.login, "--port", site.port)
    assert done.stdout.startswith(site.address)
    assert Visitor(site).join(done.stdout.strip()).status == 302


@pytest.mark.parametrize(
    ("arguments", "database_url", "cause"),
    [
        (["serve", "--url", "grader.invalid"], "", "must be a scheme and a host"),
        (["serve"], "mysql://name", "DATABASE_URL must look like"),
        (["backup", "never.zip"], "", "There is no site in"),
    ],
)
def test_a_wrong_option_is_explained(tmp_path, arguments, database_url, cause):
    done = run_cli(*arguments, cwd=tmp_path, env={"DATABASE_URL": database_url})
    assert done.returncode == 1 and cause in done.stderr and "Traceback" not in done.stderr


def tables(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".jsonl")}


def test_a_live_site_is_backed_up_and_restored(site, empty_site, tmp_path):
    assignment, student, instructor = assign(), member(site), member(site, "instructor")
    receipt = student.submit(assignment.item, files=("lists.py", WRONG.encode("utf-8-sig")))
    student.result(receipt)
    page = f"/submissions/{receipt.json['id']}"
    instructor.post(f"{page}/comment", {"text": "Look at the first item. ✓"})
    saved, again, cut = (tmp_path / f"{name}.zip" for name in ("saved", "again", "cut"))
    paths = [f"{page}/report", f"{page}/file", f"{assignment.path}/grades.csv"]
    busy, writers = assign(), [member(site) for _ in range(8)]
    expected = [instructor.get(path).body for path in paths]
    accounts.set_password(instructor.person, PASSWORD)

    with ThreadPoolExecutor(1) as threads:
        backup = threads.submit(command, site, "backup", saved)
        for writer in itertools.takewhile(lambda _: not backup.done(), writers * 15):
            writer.result(writer.submit(busy.item, RIGHT))
    assert backup.result().returncode == 0, backup.result().stderr
    assert stat.S_IMODE(saved.stat().st_mode) == 0o600
    assert "never overwrites" in command(site, "backup", saved).stderr
    assert "never overwrites" in command(site, "restore", saved).stderr

    restored = empty_site
    with zipfile.ZipFile(saved) as whole, zipfile.ZipFile(cut, "w") as part:
        for name in whole.namelist():
            part.writestr(name, b"" if name == "work.jsonl" else whole.read(name))
    assert "Nothing was restored" in command(restored, "restore", cut).stderr
    assert command(restored, "restore", saved).returncode == 0
    command(restored, "backup", again)
    assert tables(again) == tables(saved)

    visitor = Visitor(restored.start())
    assert visitor.sign_in(instructor.person.login).status == 302
    assert [visitor.get(path).body for path in paths] == expected
    assert "Look at the first item. ✓" in visitor.get(page).text
    assert visitor.post("/assignments/new", assignment_fields("lists")).status == 302
    assert "Full marks" in visitor.report(visitor.submit(assignment.item, RIGHT)).text
    restored.settle()
    totals = {row["total"] for row in visitor.get(f"{busy.path}/grades.csv").rows}
    assert totals == {"10", "missing"}
