"""Where children come from."""

import importlib.util
import os
import sys
from dataclasses import dataclass
from pathlib import Path

from grader.errors import AuthorError, ConfinementError, SandboxError

from .canary import prove_confined
from .child import Child
from .forked import ForkServer
from .library import Packages


@dataclass(frozen=True, kw_only=True)
class Confinement:
    confined: bool = True
    memory: int = 1 << 30
    """Bytes of address space that a submission may add to the interpreter's own."""
    landlock: bool = True
    """False takes the path of kernels without it."""
    fork: bool = sys.platform == "linux"
    """False takes the path of macOS and Windows, which cannot be confined."""


CONFINED = Confinement()
OWN_CODE = Confinement(confined=False)
"""Limits only: for an author's references, and for a student's check of their own work."""


class Sandbox:
    """Not to be shared between threads, or carried across a fork."""

    def __init__(self, confinement: Confinement) -> None:
        if confinement.confined and not confinement.fork:
            raise ConfinementError("it is not running Linux")
        self._confinement = confinement
        self._servers: dict[tuple[str, ...], tuple[ForkServer, Packages]] = {}

    def start(self, package_names: tuple[str, ...] = ()) -> Child:
        """A new child that may import the standard library and the packages named."""
        if not self._confinement.fork:
            from .portable import PortableProcess

            packages = _located(package_names)
            return Child(PortableProcess(packages, self._confinement.memory), packages)
        if package_names not in self._servers:
            self._servers[package_names] = self._serve(_located(package_names))
        server, packages = self._servers[package_names]
        return Child(server.start(), packages)

    def _serve(self, packages: Packages) -> tuple[ForkServer, Packages]:
        from .confine import has_landlock
        from .syscalls import compile_filter

        options = self._confinement
        if not options.confined:
            return ForkServer(packages, options.memory, b"", landlock=False), packages
        landlock = options.landlock and has_landlock()
        program = compile_filter(may_read_files=landlock)
        server = ForkServer(packages, options.memory, program, landlock=landlock)
        try:
            prove_confined(Child(server.start(), packages))
        except (ConfinementError, SandboxError):
            server.close()
            raise
        return server, packages

    def close(self) -> None:
        """Ends every child. The sandbox starts afresh if it is used again."""
        while self._servers:
            self._servers.popitem()[1][0].close()


def _located(names: tuple[str, ...]) -> Packages:
    packages = {}
    for name in names:
        spec = importlib.util.find_spec(name)
        if not (spec and spec.origin):
            raise AuthorError(f"This exercise needs {name}. Install it: pip install {name}")
        path = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
        bundled = [f"{path}.libs"] if os.path.isdir(f"{path}.libs") else []
        packages[name] = [str(path), *bundled]
    return packages
