"""A real `grader serve`, and people who use it over HTTP. The rush benchmark uses them too."""

import contextlib
import csv
import http.client
import io
import json
import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from http.cookies import SimpleCookie
from pathlib import Path
from urllib.parse import urlsplit

PASSWORD = "correct horse 9"
SCRIPT = {"X-Requested-With": "fetch"}
_BOUNDARY = "a-line-that-no-field-holds"


def until(condition, seconds=120):
    """What `condition` returns, once that is true. The limit only ends a hang."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found


class Site:
    def __init__(self, folder, course, database_url=None):
        self.data, self.log = folder / "data", folder / "log"
        self.course, self.port, self.process = course, 0, None
        self.environment = {**os.environ, "DATABASE_URL": database_url or ""}

    def start(self, *options):
        """After a stop, on the same port."""
        command = [sys.executable, "-m", "grader", "serve", "--port", self.port, *options]
        command += ["--data", self.data, "--course", self.course]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                list(map(str, command)), stdout=log, stderr=log, env=self.environment
            )
        until(lambda: "The site is at" in self.said or self.process.poll() is not None)
        assert self.process.poll() is None, self.said
        self.port = self.port or int(re.search(r"is at http://127.0.0.1:(\d+)/", self.said)[1])
        return self

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait()

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def said(self):
        return self.log.read_text()

    @property
    def address(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def links(self):
        return re.findall(r"/join/\S+", self.said)

    def graders(self):
        """The ids of the server's children."""
        found = []
        for path in Path("/proc").glob("[0-9]*/stat"):
            with contextlib.suppress(OSError):
                state, parent = path.read_text().rpartition(")")[2].split()[:2]
                if int(parent) == self.process.pid and state != "Z":
                    found.append(int(path.parent.name))
        return found

    def settle(self):
        until(lambda: Visitor(self).get("/health").json["waiting"] == 0)

    def first_instructor(self):
        visitor = Visitor(self)
        assert visitor.join(self.links[0], name="Sample Instructor", login="prof").status == 302
        return visitor


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode("utf-8-sig", "replace")

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def rows(self):
        return list(csv.DictReader(io.StringIO(self.text)))


def _part(name, value):
    is_file = isinstance(value, tuple)
    filename, data = (
        (f'; filename="{value[0]}"', value[1]) if is_file else ("", str(value).encode())
    )
    head = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="{name}"{filename}\r\n\r\n'
    return head.encode() + data + b"\r\n"


class Visitor:
    """Keeps cookies and follows no redirect. Several threads may share one."""

    def __init__(self, site, headers=None):
        self.site, self.headers = site, headers or {}
        self.cookies = {"csrftoken": "t" * 32}

    def request(self, method, path, body=None, headers=None):
        cookies = "; ".join(f"{name}={value}" for name, value in [*self.cookies.items()])
        headers = {"Cookie": cookies, **self.headers, **(headers or {})}
        connection = http.client.HTTPConnection("127.0.0.1", self.site.port, timeout=120)
        with contextlib.closing(connection):
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        for line in reply.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: each.value for name, each in SimpleCookie(line).items()}
        return reply

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def post(self, path, fields=None, headers=None):
        """A list is several values of a field, and (filename, bytes) is a file."""
        fields = {"csrfmiddlewaretoken": self.cookies["csrftoken"], **(fields or {})}
        parts = [
            _part(name, each)
            for name, value in fields.items()
            for each in (value if isinstance(value, list) else [value])
        ]
        body = b"".join([*parts, f"--{_BOUNDARY}--\r\n".encode()])
        kind = f"multipart/form-data; boundary={_BOUNDARY}"
        return self.request("POST", path, body, {"Content-Type": kind, **(headers or {})})

    def join(self, link, password=PASSWORD, **details):
        return self.post(urlsplit(link).path, {"password": password, "again": password, **details})

    def sign_in(self, login, password=PASSWORD):
        return self.post("/", {"login": login, "password": password})

    def submit(self, item, code=None, **fields):
        fields |= {} if code is None else {"code": code}
        return self.post(f"/items/{item}/submit", fields, SCRIPT)

    def result(self, receipt):
        """The parts of the page, once the work is graded. It asks as the page's script does."""
        assert receipt.status == 201, receipt.text
        delay = 0.2
        while (reply := self.get(receipt.json["result"], SCRIPT).json)["waiting"]:
            time.sleep(delay)
            delay = min(delay * 1.5, 3)
        return reply["parts"]

    def report(self, receipt):
        self.result(receipt)
        return self.get(f"/submissions/{receipt.json['id']}/report")


def assignment_fields(*exercises, **changes):
    """The form for an assignment that is open."""
    return {
        "title": "Problem set",
        "exercises": list(exercises),
        "time_zone": "UTC",
        "opens": "2020-01-01T00:00",
        "due": "2150-01-01T00:00",
        "counts": "best",
        "feedback": "at_once",
        **changes,
    }
