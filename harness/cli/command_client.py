"""Hands a command to the command server, which has already done the imports that it needs.

Those take longer than most grades, so this file imports little. The exchange is:

1. The client sends its arguments, environment, folder and standard streams.
2. A fork of the server answers READY. Anything else means that the client runs the command itself.
3. The client answers GO, so a command that it has given up waiting for is never run twice.
4. The client passes on each Ctrl-C, and the fork ends by sending the exit status.
"""

import json
import os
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

READY, GO, INTERRUPT = b"ready", b"go", b"interrupt"
# The variables that Python and its libraries read as they load, or that turn the resident off.
READ_AT_START = ("PYTHON", "LANG", "LC_", "LD_", "HOME", "TZ", "HARNESS_RESIDENT", "HARNESS_START")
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
            with suppress(OSError, ValueError):
                os.kill(read_pid(address), signal.SIGKILL)
            return None
        except OSError:  # such as more arguments than a message holds
            return None
        return _await_status(line)


def locate_server() -> Path | None:
    """Named after all that a fork of it inherits, and so must have in common with this process.

    None if this command cannot be handed over.
    """
    if not (_can_move() and (folder := resident_folder(make=False))):
        return None
    try:
        status, *limits = (
            Path("/proc/self", name).read_bytes() for name in ("status", "cgroup", "limits")
        )
    except OSError:
        return None
    rights = [line for line in status.splitlines() if line.startswith(RIGHTS)]
    python = sys.executable, PACKAGE, sys.path, select_variables(), os.environ.get("CI")
    system = list_namespaces(), os.stat("/").st_ino, os.nice(0), rights, limits
    return folder / f"commands-{zlib.crc32(ascii([python, system]).encode()):08x}{SUFFIX}"


def _can_move() -> bool:
    """Whether the command would do the same in another process."""
    if not {"-P", "-m"}.issuperset(sys.orig_argv[1 : -len(sys.argv)]):  # such as a profiler
        return False
    if None in (sys.stdin, sys.stdout, sys.stderr):
        return False
    # Ctrl-Z stops only this process, and only this one has the pipe of a shell's `<(…)`.
    is_interactive = "--watch" in sys.argv or ("-" in sys.argv and os.isatty(0))
    return not (is_interactive or any("/fd/" in word for word in sys.argv))


def select_variables() -> dict[str, str]:
    """Those that the server starts with. It holds no others, which may be secrets."""
    names = sorted(name for name in os.environ if name.startswith(READ_AT_START))
    variables = {name: os.environ[name] for name in names if name != "PYTHONSAFEPATH"}
    if path := interpreter.environment().get("PYTHONPATH"):  # it starts in another folder
        variables["PYTHONPATH"] = path
    return variables


def _send_command(line: socket.socket) -> None:
    os.umask(umask := os.umask(0o077))
    command = [sys.argv, sys.modules["__main__"].__package__, dict(os.environ), umask]
    folder = os.open(".", os.O_PATH)
    try:
        socket.send_fds(line, [json.dumps(command).encode()], [0, 1, 2, folder])
    finally:
        os.close(folder)


def _await_status(line: socket.socket) -> int:
    def interrupt(*_: object) -> None:
        with suppress(OSError):  # it has just ended
            line.send(INTERRUPT)

    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, interrupt)
    line.settimeout(None)
    with suppress(OSError, ValueError):
        return int(line.recv(16))
    print("harness: the process that ran this command was killed", file=sys.stderr, flush=True)
    return HarnessError.exit_status
