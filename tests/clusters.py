"""A real Dask cluster on loopback."""

import contextlib
import json
import subprocess
import sys
import time

_SCHEDULER_FILE = "scheduler.json"


@contextlib.contextmanager
def _dask(folder, protocol, *words):
    options = ["--host", "127.0.0.1", "--protocol", protocol, "--no-dashboard"]
    options += ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", folder / _SCHEDULER_FILE]
    command = [sys.executable, "-m", "dask", *words, *options]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def worker(folder, protocol="tcp"):
    """One more for the cluster in `folder`."""
    options = ["--nthreads", "1", "--no-nanny", "--local-directory", folder]
    return _dask(folder, protocol, "worker", *options)


@contextlib.contextmanager
def cluster(folder, workers, protocol="tcp"):
    place = folder / _SCHEDULER_FILE
    with contextlib.ExitStack() as stack:
        scheduler = stack.enter_context(_dask(folder, protocol, "scheduler", "--port", "0"))
        while not (place.exists() and place.read_text().endswith("}")):
            assert scheduler.poll() is None
            time.sleep(0.05)
        processes = [stack.enter_context(worker(folder, protocol)) for _ in range(workers)]
        yield json.loads(place.read_text())["address"], processes
