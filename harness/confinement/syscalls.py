"""seccomp: the system calls that computing needs. Any other fails with "not permitted"."""

import ctypes
import errno
import fcntl
import functools
import os
import signal
import socket
import struct
import tempfile
import termios

ALLOWED = """
    read write readv writev pread64 pwrite64 lseek close close_range dup dup2 dup3 pipe pipe2
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 getdents64
    readlink readlinkat getcwd chdir fchdir umask ftruncate fsync fdatasync sendfile
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    mmap munmap mremap mprotect madvise brk msync mincore membarrier mbind get_mempolicy
    futex set_robust_list set_tid_address rseq sched_yield sched_getaffinity getcpu
    sched_getparam sched_getscheduler sched_get_priority_max sched_get_priority_min
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack
    restart_syscall pause alarm setitimer getitimer exit exit_group wait4 waitid
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2
    sendto recvfrom shutdown getsockname getsockopt
    getpid gettid getppid getuid geteuid getgid getegid getgroups getpgrp getrlimit
    uname sysinfo getrandom arch_prctl
""".split()  # noqa: SIM905
# The driver talks through ioctl, and opens a local socket. It still cannot connect one.
ALLOWED_ON_GPU = ("ioctl", "bind", "listen", "setsockopt", "set_mempolicy", "memfd_create")

CLONE_THREAD = 0x10000
FORK_FLAGS = 0x1200000 | signal.SIGCHLD  # as the C library's `fork` calls `clone`
SPAWN_FLAGS = 0x4100 | signal.SIGCHLD  # and as its `posix_spawn` does
PR_SET_NAME, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS, SECCOMP_MODE_FILTER = 15, 22, 38, 2
OWN_PID = 0x7ABCDEF1  # stands for the worker's id in the program that the server builds
prctl = ctypes.CDLL(None, use_errno=True).prctl


@functools.cache
def build_filter(*, gpu: bool, forks: bool, runs: bool) -> bytes:
    """The filter as BPF. Building it takes far longer than a worker's whole start."""
    import pyseccomp as seccomp

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def allow(name: str, *conditions: tuple[int, ...]) -> None:
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) != -1:
            rules.add_rule(seccomp.ALLOW, name, *(seccomp.Arg(*each) for each in conditions))

    equal, masked = seccomp.EQ, seccomp.MASKED_EQ
    for name in (*ALLOWED, *(ALLOWED_ON_GPU if gpu else ())):
        allow(name)
    # Threads, but no processes. clone3 hides its flags; told it is missing, libc uses clone.
    allow("clone", (0, masked, CLONE_THREAD, CLONE_THREAD))
    if forks:  # a copy of itself, under the same rules, which cannot leave its process group
        allow("clone", (0, equal, FORK_FLAGS))
        for name in ("sendmsg", "recvmsg"):  # they pass descriptors, over its own sockets alone
            allow(name)
    if runs:  # other programs, under the same rules too. Landlock says which.
        allow("clone", (0, equal, SPAWN_FLAGS))
        for name in ("vfork", "execve"):
            allow(name)
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")
    for name in ("kill", "tgkill"):
        allow(name, (0, equal, OWN_PID))
    # Before Linux 6.2, Landlock lets a file that is opened to read be truncated.
    for name, flags in (("open", 1), ("openat", 2)):
        allow(name, (flags, masked, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            allow(name, (flags, masked, os.O_ACCMODE, mode))
    # Not F_SETOWN, which would aim a signal at another process.
    commands = (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_SETFL, fcntl.F_DUPFD_CLOEXEC)
    for command in commands:
        allow("fcntl", (1, equal, command))
    for command in () if gpu else (termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO):
        allow("ioctl", (1, equal, command))
    allow("prlimit64", (2, equal, 0))  # read a limit, never set one
    allow("prctl", (0, equal, PR_SET_NAME))
    allow("socketpair", (0, equal, socket.AF_UNIX), (1, masked, 0xF, socket.SOCK_STREAM))
    if gpu:
        allow("socket", (0, equal, socket.AF_UNIX), (1, masked, 0xF, socket.SOCK_SEQPACKET))
    with tempfile.TemporaryFile() as file:
        rules.export_bpf(file)
        file.seek(0)
        return file.read()


def restrict(gpu: bool, forks: bool, runs: bool) -> None:
    code = build_filter(gpu=gpu, forks=forks, runs=runs).replace(
        struct.pack("I", OWN_PID), struct.pack("I", os.getpid())
    )
    instructions = ctypes.create_string_buffer(code)
    header = struct.pack("HP", len(code) // 8, ctypes.addressof(instructions))
    if prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) or prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, header):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
