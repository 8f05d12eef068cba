"""What tests of several parts share."""

import subprocess
import sys
import textwrap


def run_cli(*args, cwd=None, timeout=300, **options):
    """Runs `grader ARGS` as a user would, in a process of its own."""
    command = [sys.executable, "-m", "grader", *map(str, args)]
    return subprocess.run(
        command, cwd=cwd, capture_output=True, text=True, timeout=timeout, check=False, **options
    )


def write_files(root, files):
    """Writes {relative path: text or bytes} under `root`, with text dedented."""
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, bytes) else textwrap.dedent(content).encode()
        path.write_bytes(data)
    return root


def failed(result):
    return [check for check in result.checks if not check.passed]
