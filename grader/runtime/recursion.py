"""How deep a submission may recurse."""

import sys

RECURSION_LIMIT = 10_200
_DEEPEST = 250_000
"""However far a submission raises the limit. Millions of frames take seconds to unwind."""
_set_limit = sys.setrecursionlimit


def set_up() -> None:
    sys.setrecursionlimit = lambda limit, /: _set_limit(min(limit, _DEEPEST))
    sys.setrecursionlimit(RECURSION_LIMIT)
    if sys.version_info[:2] == (3, 12):
        _lift_the_limit_in_c()


def lend(frames: int) -> None:
    """Moves the limit, so that the meter's own frames take none of a submission's depth."""
    _set_limit(sys.getrecursionlimit() + frames)


def _lift_the_limit_in_c() -> None:
    """Python 3.12 has a second limit, with no setting, on recursion through builtins. In its early
    releases, `max(generator)` stops at depth 499, and sooner under the meter."""
    import ctypes

    class ThreadState(ctypes.Structure):  # The start of `struct _ts`, in cpython/pystate.h.
        _fields_ = (
            ("links", ctypes.c_void_p * 3),
            *((name, ctypes.c_int) for name in ("status", "remaining", "limit", "remaining_in_c")),
        )

    ctypes.pythonapi.PyThreadState_Get.restype = ctypes.c_void_p
    state = ThreadState.from_address(ctypes.pythonapi.PyThreadState_Get())
    if state.limit == RECURSION_LIMIT:  # So the layout is the one expected.
        state.remaining_in_c = 3 * RECURSION_LIMIT
