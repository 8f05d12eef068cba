"""Gets a handout ready to run. It may use the standard library only."""

import os
import re
import sys
import sysconfig
import tomllib
from pathlib import Path


def set_up(handout: str) -> None:
    """Makes the engine's requirements importable, installing them into `.venv` if need be."""
    project = tomllib.loads(Path(handout, "engine", "pyproject.toml").read_text("utf-8"))
    requirements = project["project"]["dependencies"]
    venv = Path(handout, ".venv")
    paths = sysconfig.get_paths("venv", vars={"base": str(venv), "platbase": str(venv)})
    receipt = Path(paths["platlib"], f"grader-{sys.implementation.cache_tag}.txt")
    if not (receipt.is_file() and receipt.read_text("utf-8").splitlines() == requirements):
        if all(map(_is_met, requirements)):
            return
        _install(venv, Path(paths["scripts"], "python"), requirements)
        receipt.write_text("\n".join(requirements), "utf-8")
    sys.path.insert(1, paths["platlib"])


def _release(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def _is_met(requirement: str) -> bool:
    import importlib.metadata

    name, _, least = requirement.partition(">=")
    try:
        return _release(importlib.metadata.version(name)) >= _release(least)
    except importlib.metadata.PackageNotFoundError:
        return False


def _install(venv: Path, python: Path, requirements: list[str]) -> None:
    import subprocess

    settings = venv / "pyvenv.cfg"
    ours = rf"^version\w* *= *{sys.version_info.major}\.{sys.version_info.minor}\b"
    if settings.is_file() and not re.search(ours, settings.read_text("utf-8"), re.MULTILINE):
        sys.exit(f"{venv} was made by another version of Python. Use {python}, or delete {venv}.")
    print(f"Installing what the checks need into {venv}. This happens once.", file=sys.stderr)
    # -P keeps the student's files from shadowing Python's own.
    steps: dict[str, list[str | Path]] = {
        "On Debian or Ubuntu, install python3-venv": [sys.executable, "-P", "-m", "venv", venv],
        "Check your network connection": [python, "-P", "-m", "pip", "install", *requirements],
    }
    quiet = {**os.environ, "PIP_QUIET": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    for remedy, command in steps.items():
        if subprocess.run(command, env=quiet, check=False).returncode:
            sys.exit(f"Setting up failed. {remedy}, then run this again.")
