"""The floor: for each file named, a fork that makes every call on ready inputs and no checks."""

import contextlib
import gc
import os
import sys
from pathlib import Path

from assertions import CASES
from graph import Graph
from tree import tree

BUILDERS = {"dijkstra": Graph, "minimax": tree, "alphabeta": tree}
calls = [
    (name, (BUILDERS[name](args[0]), *args[1:]) if name in BUILDERS else args)
    for name, cases in CASES.items()
    for args, _, _ in cases
]
sys.setrecursionlimit(10_000)
gc.freeze()
for path in sys.argv[1:]:
    if not os.fork():
        names = {"__name__": "__floor__"}
        sys.modules["__floor__"] = sys.modules["__main__"]
        exec(compile(Path(path).read_bytes(), path, "exec"), names)
        for name, args in calls:
            with contextlib.suppress(Exception):
                names[name](*args)
        os._exit(0)
    os.wait()
