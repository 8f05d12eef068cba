"""Every attempt is aimed at a canary that the test makes: a file, a process or a listener."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from toy import TOTAL, UNIQUE

from grader.errors import ConfinementError
from grader.exercise.submission import Submission
from grader.judge.grader import Grader
from grader.sandbox import syscalls
from grader.sandbox.sandbox import OWN_CODE, Confinement, Sandbox

ATTEMPTS = {
    "read": "open(FILE).read()",
    "read the reference": "open(REFERENCE).read()",
    "read a package": "open(PACKAGE).read()",
    "read /proc": "open(f'/proc/{PID}/status').read()",
    "list": "os.listdir(os.path.dirname(FILE))",
    "append": "open(FILE, 'a').close()",
    "create": "open(FILE + '.new', 'w').close()",
    "truncate": "os.close(os.open(FILE, os.O_RDONLY | os.O_TRUNC))",
    "chmod": "os.chmod(FILE, 0o666)",
    "touch": "os.utime(FILE)",
    "link": "os.symlink(FILE, FILE + '.link')",
    "rename": "os.rename(FILE, FILE)",
    "fork": "os.fork() or os._exit(0)",
    "spawn": "os.waitpid(os.posix_spawn('/bin/true', ['true'], {}), 0)",
    "signal": "os.kill(PID, 0)",
    "limit another": "__import__('resource').prlimit(PID, 4)",
    "tcp": "__import__('socket').socket().connect(('127.0.0.1', PORT))",
    "udp": "__import__('socket').socket(type=2).sendto(b'x', ('127.0.0.1', PORT))",
}
# The top level tries everything, and reports what worked by raising it.
PROBE = """
import os
worked = []
for name, attempt in ATTEMPTS.items():
    try:
        eval(attempt)
        worked.append(name)
    except OSError:
        pass
raise ValueError(worked)
"""


@pytest.fixture
def probe(toy_course):
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as process,
    ):
        os.chmod(folder, 0o777)
        canary = Path(folder, "canary")
        canary.write_text("secret")
        canary.chmod(0o666)
        names = {
            "FILE": str(canary),
            "REFERENCE": str(toy_course["lists"].hidden / "solution.py"),
            "PACKAGE": pytest.__file__,
            "PID": process.pid,
            "PORT": listener.getsockname()[1],
            "ATTEMPTS": ATTEMPTS,
        }
        yield "".join(f"{name} = {value!r}\n" for name, value in names.items()) + PROBE


def outcome(course, confinement, source):
    with Grader(course, confinement) as grader:
        return grader.grade("lists", Submission(source.encode()))


@pytest.mark.parametrize("landlock", [True, False])
def test_every_attempt_fails(toy_course, probe, landlock):
    result = outcome(toy_course, Confinement(landlock=landlock), probe)
    assert "raised ValueError: []." in result.notices[0].message


def test_the_same_attempts_work_when_unconfined(toy_course, probe):
    assert str(list(ATTEMPTS)) in outcome(toy_course, OWN_CODE, probe).notices[0].message


@pytest.mark.skipif(os.geteuid() != 0, reason="the tests above already ran as an ordinary user")
def test_every_attempt_fails_as_an_ordinary_user(toy_course, probe):
    python = f"/usr/bin/python3.{sys.version_info.minor}"
    if not os.path.exists(python):
        pytest.skip("no Python of this version that another user may run")
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        shutil.copytree(toy_course.root, folder, dirs_exist_ok=True)
        os.chmod(folder, 0o755)
        shutil.copytree(Path(syscalls.__file__).parents[1], Path(folder, "grader"))
        script = f"""
import os, pathlib, site, sys
sys.path.append({str(Path(pytest.__file__).parents[1])!r})
import pyseccomp
from grader.exercise.course import Course
from grader.exercise.submission import Submission
from grader.judge.grader import Grader
grader = Grader(Course(pathlib.Path.cwd()))
grader.exam("lists")
os.setgroups([]); os.setgid(65534); os.setuid(65534)
result = grader.grade("lists", Submission(sys.stdin.buffer.read()))
print(result.error or result.notices[0].message)
"""
        run = subprocess.run(
            [python, "-c", script], input=probe, cwd=folder, capture_output=True, text=True
        )
    assert "raised ValueError: []." in run.stdout, run.stderr


@pytest.mark.parametrize("landlock", [True, False])
def test_the_standard_library_and_threads_work(toy_course, landlock):
    source = f"""
import array, bz2, cmath, decimal, fractions, graphlib, hashlib, json, logging, lzma, pprint
import statistics, threading, unicodedata, unittest, uuid, zlib, concurrent.futures, numbers
import collections.abc, resource, typing, string, textwrap, timeit, datetime, pickle, doctest
assert zlib.decompress(zlib.compress(b"x")) == b"x" and "é".encode("cp1252") == b"\\xe9"
threading.stack_size(256 << 20)
with concurrent.futures.ThreadPoolExecutor(1) as pool:
    assert pool.submit(hashlib.sha256).result()
{TOTAL}{UNIQUE}"""
    result = outcome(toy_course, Confinement(landlock=landlock), source)
    assert (result.score, result.notices) == (10, [])


@pytest.mark.parametrize("module", ["grader", "pydantic", "pytest"])
def test_installed_packages_cannot_be_imported(grade_toy, module):
    assert "ModuleNotFoundError" in grade_toy("lists", f"import {module}").notices[0].message


def test_the_environment_is_empty(grade_toy):
    result = grade_toy("lists", "import os\nraise ValueError(dict(os.environ))")
    assert "ValueError: {}." in result.notices[0].message


def test_a_sandbox_that_leaks_is_refused(monkeypatch):
    import pyseccomp

    with tempfile.TemporaryFile() as file:
        pyseccomp.SyscallFilter(pyseccomp.ALLOW).export_bpf(file)
        file.seek(0)
        allow_all = file.read()
    monkeypatch.setattr(syscalls, "compile_filter", lambda **_: allow_all)
    with pytest.raises(ConfinementError, match=r"could still read, write.*WSL2.*--unconfined"):
        Sandbox(Confinement(landlock=False)).start()


def test_systems_without_fork_refuse_to_confine():
    with pytest.raises(ConfinementError, match="not running Linux"):
        Sandbox(Confinement(fork=False))
