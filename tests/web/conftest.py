"""Each test process has one running site, and reaches its database through the site's models.

With TEST_POSTGRES_URL set, every site gets a new database on that server. Otherwise it is SQLite.
"""

import contextlib
import os
import secrets
import shutil
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest
from django import db
from web.driving import Site

from grader.web import config

POSTGRES = os.environ.get("TEST_POSTGRES_URL")


def _new_database_url():
    return POSTGRES and urlsplit(POSTGRES)._replace(path=f"/test_{secrets.token_hex(8)}").geturl()


@contextlib.contextmanager
def _site(folder, course, database_url):
    def run(statement):
        if database_url:
            with psycopg.connect(POSTGRES, autocommit=True) as connection:
                connection.execute(statement.format(urlsplit(database_url).path[1:]))

    run("CREATE DATABASE {}")
    made = Site(folder, course, database_url)
    try:
        yield made
    finally:
        made.stop()
        run("DROP DATABASE {} WITH (FORCE)")


def _require_no_crash(log):
    if "Traceback" in log:
        pytest.fail(log)


# Django is set up once in a process, and before the tests import a model.
_folder, _database_url = tempfile.TemporaryDirectory(prefix="site-tests-"), _new_database_url()
_HOME = Path(_folder.name)
config.configure(
    config.Options(data=_HOME / "data", course=_HOME / "course", database_url=_database_url)
)
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright keeps an event loop in this thread.


@pytest.fixture(scope="session")
def running_site(toy_course, course):
    root = shutil.copytree(toy_course.root, _HOME / "course")
    for part in ("exercises", "reference"):
        for name in ["dijkstra", *set(course.names) - set(course.programming)]:
            shutil.copytree(course.root / part / name, root / part / name)
    with _folder, _site(_HOME, root, _database_url) as site:
        yield site.start()
        db.connection.close()


@pytest.fixture
def site(running_site):
    """Shared with other tests, so each makes its own people and assignments."""
    before = running_site.said
    yield running_site
    _require_no_crash(running_site.said.removeprefix(before))


@pytest.fixture
def stopped_site(site):
    """The same site, for the test to start as it likes."""
    site.stop()
    yield site
    site.stop()
    said = site.said
    site.start()
    _require_no_crash(said)


@pytest.fixture
def empty_site(tmp_path, toy_course):
    """One of its own, not yet started."""
    with _site(tmp_path, toy_course.root, _new_database_url()) as made:
        yield made


@pytest.fixture
def exercise(site):
    """The name of a copy of `lists` that the test may edit."""
    name = f"lists_{secrets.token_hex(4)}"
    folders = [site.course / part / name for part in ("exercises", "reference")]
    for folder in folders:
        shutil.copytree(folder.with_name("lists"), folder)
    (folders[0] / "lists.py").rename(folders[0] / f"{name}.py")
    yield name
    site.settle()
    for folder in folders:
        shutil.rmtree(folder)
