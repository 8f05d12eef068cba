"""A real Dask cluster on loopback."""

import contextlib
import json
import subprocess
import sys
import time

DASK = [sys.executable, "-m", "dask"]


@contextlib.contextmanager
def cluster(folder, workers, protocol="tcp"):
    place, processes = folder / "scheduler.json", []

    def start(*words):
        options = ["--host", "127.0.0.1", "--protocol", protocol, "--no-dashboard"]
        options += ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", place]
        processes.append(subprocess.Popen([*DASK, *words, *options], stderr=subprocess.DEVNULL))

    try:
        start("scheduler", "--port", "0")
        while not (place.exists() and place.read_text().endswith("}")):
            assert processes[0].poll() is None
            time.sleep(0.05)
        for _ in range(workers):
            start("worker", "--nthreads", "1", "--no-nanny", "--local-directory", folder)
        yield json.loads(place.read_text())["address"], processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()
