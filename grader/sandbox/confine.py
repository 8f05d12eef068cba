"""The kernel calls that take rights away. Runs in the fork server and its children."""

import ctypes
import os
import resource
import signal
import stat
import struct
from collections.abc import Iterable

CPU_SECONDS = 120
"""Behind the grader's own clock, in case that is gone."""

_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 22, 38
_SECCOMP_MODE_FILTER = 2
_CAPABILITY_VERSION_3 = 0x20080522
# Landlock's calls have these numbers on every architecture.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = _RULE_PATH_BENEATH = 1
_READ_FILE, _READ_DIR = 1 << 2, 1 << 3
_ALL_RIGHTS_OF_VERSION_1 = (1 << 13) - 1

_libc = ctypes.CDLL(None, use_errno=True)
_prctl, _syscall = _libc.prctl, _libc.syscall
_prctl.argtypes = [ctypes.c_int, *[ctypes.c_ulong] * 4]


def _checked(result: int, what: str) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{what}: {os.strerror(ctypes.get_errno())}")
    return result


def _landlock(number: int, *args: int | bytes) -> int:
    words = [arg if isinstance(arg, bytes) else ctypes.c_long(arg) for arg in (number, *args)]
    return int(_syscall(*words))


def has_landlock() -> bool:
    return _landlock(_CREATE_RULESET, 0, 0, _ASK_VERSION) >= 1


def drop_privileges() -> None:
    _checked(_prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "no_new_privs")
    _checked(_libc.capset(struct.pack("Ii", _CAPABILITY_VERSION_3, 0), bytes(24)), "capset")


def allow_reading_only(readable: Iterable[str], listable: Iterable[str]) -> None:
    """From now on, this process and its children may read under `readable` and nothing else."""
    handled = struct.pack("Q", _ALL_RIGHTS_OF_VERSION_1)
    ruleset = _checked(_landlock(_CREATE_RULESET, handled, len(handled), 0), "Landlock")
    rules = [(path, _READ_FILE | _READ_DIR) for path in readable]
    for path, rights in rules + [(path, _READ_DIR) for path in listable]:
        fd = os.open(path, os.O_PATH)
        is_folder = stat.S_ISDIR(os.fstat(fd).st_mode)
        rule = struct.pack("=Qi", rights if is_folder else _READ_FILE, fd)
        _checked(_landlock(_ADD_RULE, ruleset, _RULE_PATH_BENEATH, rule, 0), "Landlock")
        os.close(fd)
    _checked(_landlock(_RESTRICT_SELF, ruleset, 0), "Landlock")
    os.close(ruleset)


class SyscallFilter:
    """A compiled seccomp program, laid out for the kernel once so that children only install it."""

    def __init__(self, program: bytes) -> None:
        self._program = ctypes.create_string_buffer(program)
        header = struct.pack("HP", len(program) // 8, ctypes.addressof(self._program))
        self._header = ctypes.create_string_buffer(header)

    def install(self) -> None:
        address = ctypes.addressof(self._header)
        _checked(_prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, address, 0, 0), "seccomp")


def limit(address_space: int) -> None:
    _checked(_prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0), "parent-death signal")
    for name, soft, hard in [
        (resource.RLIMIT_AS, address_space, address_space),
        (resource.RLIMIT_CPU, CPU_SECONDS, CPU_SECONDS + 1),
        (resource.RLIMIT_CORE, 0, 0),
        (resource.RLIMIT_NOFILE, 64, 64),
    ]:
        ceiling = resource.getrlimit(name)[1]
        if ceiling == resource.RLIM_INFINITY or ceiling >= hard:
            resource.setrlimit(name, (soft, hard))
