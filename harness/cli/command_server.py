"""The command server: a resident that holds the host's imports, and forks for each command.

It reads no problem and no submission, and no worker is forked from it, so each command starts as
clean as a new process would. `command_client` describes the exchange.
"""

import gc
import importlib
import json
import os
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn, TextIO

from harness.cli.command_client import GO, READY
from harness.errors import HarnessError
from harness.places import PACKAGE
from harness.protocol.resident_socket import HUNG_AFTER, IDLE_SECONDS, STOP, listen

MAX_MESSAGE = 2**18
# With what they import, these are all that a grade usually needs. Any other is imported on use.
PRELOADED = """
    harness.cli.commands harness.cli.grade harness.cli.run harness.progress harness.report.terminal
    harness.service.grader harness.service.problem_grader harness.service.drafts
    harness.service.helpers harness.service.selection harness.service.trial
    harness.sandbox.forkserver_client harness.sandbox.processes harness.grading.compare
    harness.aiming.search harness.feedback.explainer harness.oracle.checking
    harness.internals.hypothesis hypothesis numpy.ma platformdirs psutil encodings.utf_8_sig
""".split()  # noqa: SIM905


def main() -> NoReturn:
    address = Path(sys.argv[1])
    os.chdir(address.parent)
    listener = listen(address.name)  # first, so that no other is started while this one loads
    from harness.cache import stamp_files
    from harness.sandbox.residents import list_package_folders

    stamps = stamp_files([*map(str, PACKAGE.rglob("*.py")), *list_package_folders()])
    for module in PRELOADED:
        importlib.import_module(module)
    gc.freeze()  # so that a fork's collections do not copy this process's pages
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # nothing waits for a fork
    listener.settimeout(5)
    deadline = time.monotonic() + IDLE_SECONDS
    while time.monotonic() < deadline and address.exists():  # the cache may have been cleared
        with suppress(OSError), listener.accept()[0] as line:
            line.settimeout(HUNG_AFTER)
            command, descriptors, _, _ = socket.recv_fds(line, MAX_MESSAGE, 4)
            if command == STOP or stamps != stamp_files(stamps):
                os._exit(0)
            if command:
                _fork(line, command, descriptors, listener)
                deadline = time.monotonic() + IDLE_SECONDS
    os._exit(0)


def _fork(
    line: socket.socket, command: bytes, descriptors: list[int], listener: socket.socket
) -> None:
    try:
        if not os.fork():
            try:
                listener.close()
                _become_client(line, command, descriptors)
                _run(line)
            finally:
                os._exit(0)
    finally:
        for descriptor in descriptors:
            os.close(descriptor)


def _become_client(line: socket.socket, command: bytes, descriptors: list[int]) -> None:
    """Take on the client's arguments, environment, folder and streams."""
    sys.argv, sys.modules["__main__"].__package__, variables, umask = json.loads(command)
    os.environ.clear()
    os.environ.update(variables)
    os.umask(umask)
    *streams, folder = descriptors
    os.chdir(folder)
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
    os.closerange(3, line.fileno())  # the server's lock is among these
    os.closerange(line.fileno() + 1, 2**16)
    sys.stdin, sys.stdout, sys.stderr = map(_reopen, (sys.stdin, sys.stdout, sys.stderr))
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    gc.enable()


def _reopen(old: TextIO) -> Any:
    """The old object remembers the file that its descriptor stood for."""
    return open(old.fileno(), old.mode, -1, old.encoding, old.errors, "\n", closefd=False)


def _run(line: socket.socket) -> None:
    from harness.cli import commands

    line.settimeout(None)
    line.send(READY)
    if line.recv(len(GO)) != GO:
        return
    # Ctrl-Z makes it wait, and does not stop it: a stopped process would miss the client's end.
    running = threading.Event()
    signal.signal(signal.SIGTSTP, lambda *_: running.wait())
    threading.Thread(target=_follow_client, args=[line, running], daemon=True).start()
    status = HarnessError.exit_status
    try:
        commands.run(served=True)
    except SystemExit as ending:
        status = int(ending.code or 0)
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, ValueError):  # its reader has gone
            stream.flush()
    os.closerange(0, 3)  # whoever reads them need not wait for this process to end
    line.send(b"%d" % status)


def _follow_client(line: socket.socket, running: threading.Event) -> NoReturn:
    """Give the command each signal that the client passes on, and end it when the client ends."""
    with suppress(OSError):
        while message := line.recv(1):
            if (number := message[0]) == signal.SIGTSTP:
                running.clear()
            else:
                running.set()
            signal.pthread_kill(threading.main_thread().ident or 0, number)
    os._exit(0)
