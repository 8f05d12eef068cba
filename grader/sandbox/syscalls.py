"""The system calls that student code may make. Any other fails with EPERM."""

import errno
import functools
import os
import tempfile

from grader.errors import ConfinementError

_HARMLESS = """
    read readv pread64 write writev lseek close getdents64 getcwd
    fstat newfstatat statx stat lstat readlink readlinkat
    brk mmap munmap mremap mprotect madvise
    futex sched_yield sched_getaffinity set_robust_list rseq gettid getpid getppid
    getuid geteuid getgid getegid uname getrandom getrusage times sysinfo
    clock_gettime clock_getres gettimeofday time nanosleep clock_nanosleep
    poll ppoll select pselect6 pause alarm setitimer getitimer
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall exit exit_group
"""
_CLONE_THREAD = 0x10000
_F_GETFD, _F_SETFD, _F_GETFL = 1, 2, 3
_FIOCLEX = 0x5451


@functools.cache
def compile_filter(*, may_read_files: bool) -> bytes:
    try:
        import pyseccomp as seccomp
    except (ImportError, OSError, RuntimeError) as error:
        raise ConfinementError("libseccomp is not installed") from error

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def allow(name: str, *conditions: object) -> None:
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:
            rules.add_rule(seccomp.ALLOW, name, *conditions)

    for name in _HARMLESS.split():
        allow(name)
    allow("clone", seccomp.Arg(0, seccomp.MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    allow("prlimit64", seccomp.Arg(0, seccomp.EQ, 0))
    allow("ioctl", seccomp.Arg(1, seccomp.EQ, _FIOCLEX))
    for command in (_F_GETFD, _F_SETFD, _F_GETFL):
        allow("fcntl", seccomp.Arg(1, seccomp.EQ, command))
    if may_read_files:
        changes = os.O_ACCMODE | os.O_TRUNC | os.O_CREAT | os.O_PATH
        allow("openat", seccomp.Arg(2, seccomp.MASKED_EQ, changes, os.O_RDONLY))
    # A filter cannot see clone3's flags. On ENOSYS the C library falls back to clone.
    if seccomp.resolve_syscall(seccomp.Arch.NATIVE, "clone3") >= 0:
        rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")
    with tempfile.TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()
