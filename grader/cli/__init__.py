"""The `grader` command. Each subcommand is the function `command` in the module of its name."""

import atexit
import gc
import importlib.util
import io
import sys
from typing import Any

import click

from grader import __version__
from grader.errors import GraderError

_COMMANDS = [
    *("demo", "list", "grade", "batch", "check", "new", "freeze", "verify", "handout"),
    *("gradescope", "sheets", "tournament", "serve", "backup", "restore"),
]


def _is_present(command: str) -> bool:
    """The copy of the engine in a handout has only a few."""
    return importlib.util.find_spec(f"{__name__}.{command}") is not None


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(filter(_is_present, _COMMANDS))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS or not _is_present(cmd_name):
            return None
        command: click.Command = importlib.import_module(f".{cmd_name}", __name__).command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except GraderError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{place}{error.strerror or error}") from error


@click.group(cls=_Commands)
@click.version_option(__version__)
def main() -> None:
    """Grade algorithms by their answers, their traces and their cost."""
    # Modules and cases are never garbage, yet collecting them takes a tenth of a short command.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):  # A terminal may lack a student's characters.
        sys.stdout.reconfigure(errors="backslashreplace")
