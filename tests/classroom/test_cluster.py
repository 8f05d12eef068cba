"""Real Dask workers on loopback, which can see neither the class nor the course."""

import os
import shutil
import subprocess
import sys
import time

import classes
import pytest
from classes import batch, snapshot
from clusters import cluster
from support import run_cli, write_files


@pytest.fixture
def own_course(course, tmp_path):
    for part in ("exercises", "reference"):
        shutil.copytree(course.root / part / "knapsack", tmp_path / "course" / part / "knapsack")
    return tmp_path / "course"


def test_a_worker_dies_midway_and_the_results_are_a_local_runs(own_course, tmp_path):
    canary = write_files(tmp_path, {"canary": "secret"}) / "canary"
    spy = f"open({str(canary)!r})\n".encode() + classes.RIGHT
    work = write_files(tmp_path / "in", {**classes.numbered(80), "spy/knapsack.py": spy})
    batch(work, tmp_path / "local", "--course", own_course)
    out = tmp_path / "out"
    with cluster(tmp_path, 2) as (address, workers):
        options = ["--out", out, "--course", own_course, "--scheduler", address]
        run = subprocess.Popen([sys.executable, "-m", "grader", "batch", work, *options])
        while run.poll() is None and len(list(out.glob("reports/*"))) < 25:
            time.sleep(0.01)
        workers[0].kill()
        assert run.wait() == 0
    assert snapshot(out) == snapshot(tmp_path / "local")
    assert classes.scores(out)["spy"] == 0


def test_tls(tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -days 1".split()  # noqa: SIM905
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    plain = dict(os.environ)
    settings = {"CA_FILE": certificate}
    for role in ("SCHEDULER", "WORKER", "CLIENT"):
        settings |= {f"{role}__CERT": certificate, f"{role}__KEY": key}
    for name, path in settings.items():
        monkeypatch.setenv(f"DASK_DISTRIBUTED__COMM__TLS__{name}", str(path))
    work = write_files(tmp_path / "in", classes.numbered(2))
    with cluster(tmp_path, 1, "tls") as (address, _):
        assert address.startswith("tls://")
        batch(work, tmp_path / "out", "--scheduler", address)
        refused = run_cli(
            "batch", work, "--out", tmp_path / "no", "--scheduler", address, env=plain
        )
    assert classes.scores(tmp_path / "out") == {"s000": 0, "s001": 10}
    assert "cannot be used" in refused.stderr
