"""Hands a command to the command server, which has already done the imports that it needs.

Those take longer than most grades, so this file imports little. The exchange is:

1. The client sends its arguments, environment, folder and standard streams.
2. A fork of the server answers READY. Anything else means that the client runs the command itself.
3. The client answers GO, so a command that it has given up waiting for is never run twice.
4. The client passes on Ctrl-C and Ctrl-Z, and the fork ends by sending the exit status.
"""

import json
import os
import re
import signal
import socket
import sys
import zlib
from contextlib import suppress
from pathlib import Path

from harness.errors import HarnessError
from harness.places import PACKAGE, resident_folder
from harness.protocol.resident_socket import SUFFIX, dial, list_namespaces, read_pid
from harness.sandbox import interpreter

READY, GO = b"ready", b"go"
# The variables that Python and its libraries read as they load, or that turn the resident off.
READ_AT_START = re.compile(
    "PYTHON[A-Z0-9]+|LANG|LANGUAGE|LC_[A-Z]+|HOME|TZ|LD_LIBRARY_PATH|LD_PRELOAD|OPENBLAS_CORETYPE"
    "|NPY_[A-Z]+_CPU_FEATURES|CI|HARNESS_RESIDENT|HARNESS_START"
)
# The lines of /proc/self/status that say what a process may do.
RIGHTS = (b"Uid", b"Gid", b"Groups", b"CapEff", b"NoNewPrivs", b"Seccomp", b"Cpus_allowed")


def hand_over() -> int | None:
    """The command's exit status, or None if it has not been run."""
    if not ((address := locate_server()) and (line := dial(address))):
        return None
    with line:
        try:
            _send_command(line)
            if line.recv(len(READY)) != READY:
                return None
            line.send(GO)
        except TimeoutError:
            _kill_if_hung(address)
            return None
        except OSError:  # such as more arguments than a message holds
            return None
        return _await_status(line)


def locate_server() -> Path | None:
    """Named after all that a fork of it inherits, and so must have in common with this process.

    None if this command cannot be handed over.
    """
    try:
        if not (_can_move() and (folder := resident_folder(make=False))):
            return None
        files = (Path("/proc/self", name) for name in ("status", "cgroup", "limits"))
        status, *limits = map(Path.read_bytes, files)
        python = sys.executable, PACKAGE, sys.path, select_variables()
    except OSError:
        return None
    rights = [line for line in status.splitlines() if line.startswith(RIGHTS)]
    system = list_namespaces(), os.stat("/").st_ino, os.nice(0), rights, limits
    return folder / f"commands-{zlib.crc32(ascii([python, system]).encode()):08x}{SUFFIX}"


def _can_move() -> bool:
    """Whether the command would do the same in another process."""
    pythons_options = sys.orig_argv[1 : -len(sys.argv)]
    return (
        {"-P", "-m"}.issuperset(pythons_options)  # any other may ask for a profiler, say
        and None not in (sys.stdin, sys.stdout, sys.stderr)
        and "--watch" not in sys.argv  # which loads only once anyway
        and not ("-" in sys.argv and os.isatty(0))  # a terminal's input belongs to its own jobs
        and not any("/fd/" in word for word in sys.argv)  # a shell's `<(…)` is open only here
    )


def select_variables() -> dict[str, str]:
    """Those that the server starts with. It holds no others, which may be secrets."""
    names = sorted(filter(READ_AT_START.fullmatch, os.environ))
    variables = {name: os.environ[name] for name in names if name != "PYTHONSAFEPATH"}
    if path := interpreter.environment().get("PYTHONPATH"):  # it starts in another folder
        variables["PYTHONPATH"] = path
    return variables


def _send_command(line: socket.socket) -> None:
    os.umask(umask := os.umask(0o077))
    package = sys.modules["__main__"].__package__  # from which click names the program
    command = [sys.argv, package, dict(os.environ), umask]
    sys.stdout.flush()
    folder = os.open(".", os.O_PATH)
    try:
        socket.send_fds(line, [json.dumps(command).encode()], [0, 1, 2, folder])
    finally:
        os.close(folder)


def _kill_if_hung(address: Path) -> None:
    """One that is still loading, as from a slow disk, is left to finish."""
    from harness.sandbox.meter import is_busy

    with suppress(OSError, ValueError):
        if not is_busy(pid := read_pid(address)):
            os.kill(pid, signal.SIGKILL)


def _await_status(line: socket.socket) -> int:
    def pass_on(number: int, _: object = None) -> None:
        with suppress(OSError):  # it has just ended
            line.send(bytes([number]))
        if number == signal.SIGTSTP:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)  # returns when the shell resumes this process
            signal.signal(number, pass_on)
            pass_on(signal.SIGCONT)

    for number in (signal.SIGINT, signal.SIGTSTP):
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, pass_on)
    line.settimeout(None)
    with suppress(OSError, ValueError):
        return int(line.recv(16))
    print("harness: the process that ran this command was killed", file=sys.stderr, flush=True)
    return HarnessError.exit_status
