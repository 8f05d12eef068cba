"""Runs an author's own solution or stub in this process, to look at it rather than to grade it."""

import contextlib
import io
import sys
from collections.abc import Iterator
from types import ModuleType

from grader.exercise import inputs
from grader.exercise.course import Unit
from grader.exercise.injection import blame


@contextlib.contextmanager
def loaded(unit: Unit, source: str | bytes, path: str) -> Iterator[ModuleType]:
    """`source` as the exercise's module. Meanwhile it, `inputs` and given files can be imported."""
    files = [
        (inputs.MODULE, inputs.inputs_source([unit]), "<inputs>"),
        (unit.name, source, path),
    ]
    shadowed = {name: sys.modules.get(name) for name, _, _ in files}
    before = set(sys.modules)
    sys.path.insert(0, str(unit.public))
    bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        for name, text, filename in files:
            module = sys.modules[name] = ModuleType(name)
            try:
                with contextlib.redirect_stdout(io.StringIO()):
                    exec(compile(text, filename, "exec", dont_inherit=True), vars(module))
            except (Exception, SystemExit) as error:
                raise blame(error, "Mend that line.") from error
        yield module
    finally:
        sys.dont_write_bytecode = bytecode
        sys.path.remove(str(unit.public))
        sys.path_importer_cache.pop(str(unit.public), None)
        for name in set(sys.modules) - before:
            if (getattr(sys.modules[name], "__file__", "") or "").startswith(str(unit.public)):
                del sys.modules[name]
        for name, earlier in shadowed.items():
            sys.modules.pop(name, None)
            if earlier:
                sys.modules[name] = earlier
