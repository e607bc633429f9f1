"""The fork server. It holds torch and nothing else: no case or output passes through it."""

import gc
import importlib
import json
import os
import select
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from harness.internals.torch import COMPILER_MODULES
from harness.protocol.channel import make_channel, remove_channel
from harness.protocol.resident_socket import IDLE_SECONDS, listen
from harness.worker.serving import serve

LULL = 0.02  # seconds; by then a command that hung up has exited, and a fork does not delay it
MANY_FORKS = 24  # a server that has made these is likely to make enough more to repay huge pages


class Host:
    """What the server must end and remove when a host has gone."""

    def __init__(self) -> None:
        self.children: set[int] = set()
        self.channels: list[str] = []


class Server:
    """A resident gets its hosts from its `listener`, and a twin gets them from its `parent`."""

    def __init__(
        self, listener: socket.socket | None = None, parent: socket.socket | None = None
    ) -> None:
        self.listener = listener
        self.parent = parent
        self.twin: tuple[int, socket.socket] | None = None
        self.spare: tuple[int, socket.socket] | None = None  # a child that has no role yet
        self.hosts: dict[socket.socket, Host] = {}
        self.dying: set[int] = set()
        self.forks = 0

    def run(self) -> NoReturn:
        gc.freeze()  # so that a child's collections do not copy the server's pages
        signal.signal(signal.SIGTERM, _exit)
        with suppress(SystemExit):
            self.serve()
        for line in list(self.hosts):
            self.disconnect(line)
        for pid, line in filter(None, [self.twin, self.spare]):
            line.close()
            self.dying.add(pid)
        for pid in self.dying:
            with suppress(ChildProcessError):
                os.waitpid(pid, 0)
        os._exit(0)  # interpreter shutdown would take a third as long as importing torch

    def serve(self) -> None:
        deadline, wants_spare = time.monotonic() + IDLE_SECONDS, False
        while self.hosts or self.parent or (self.listener and time.monotonic() < deadline):
            sockets = [*self.hosts, *filter(None, [self.listener, self.parent])]
            readable = select.select(sockets, [], [], LULL if self.dying or wants_spare else 5)[0]
            if wants_spare and not readable:
                self.spare, wants_spare = _fork_with_line(_become_spare), False
            for ready in readable:
                if ready is self.listener:
                    self.hosts[ready.accept()[0]] = Host()
                elif ready is self.parent:
                    if not (descriptors := socket.recv_fds(ready, 1, 1)[1]):
                        return
                    self.hosts[socket.socket(fileno=descriptors[0])] = Host()
                elif not self.answer_request(ready):
                    self.disconnect(ready)
                    deadline = time.monotonic() + IDLE_SECONDS
                    wants_spare = bool(self.listener and not self.spare)
            self.dying = {pid for pid in self.dying if not os.waitpid(pid, os.WNOHANG)[0]}
            if self.listener and not os.path.exists(self.listener.getsockname()):
                self.listener = None  # the cache was cleared, so nobody can reach it again

    def answer_request(self, line: socket.socket) -> bool:
        """Answer one request. False once the host has gone."""
        try:
            message, descriptors, _, _ = socket.recv_fds(line, 2**16, 1)
            if message:
                verb, *arguments = json.loads(message)
                answer = getattr(self, f"do_{verb}")(self.hosts[line], *arguments, *descriptors)
                line.send(json.dumps(answer).encode())
        except ConnectionError:
            return False
        return bool(message)

    def disconnect(self, line: socket.socket) -> None:
        host = self.hosts.pop(line)
        line.close()
        for pid in list(host.children):
            self.do_kill(host, pid)
        for channel in host.channels:
            remove_channel(channel)

    def do_stop(self, host: Host) -> NoReturn:
        _exit()

    def do_attach(self, host: Host, line: int) -> int:
        """Pass a host on to the twin: a fork of this server that loads torch's compiler too.

        This server stays without it, since loading it changes what a submission finds in torch.
        """
        if not self.twin or os.waitpid(self.twin[0], os.WNOHANG)[0]:
            self.twin = _fork_with_line(_become_twin)
        socket.send_fds(self.twin[1], [b"+"], [line])
        os.close(line)
        return self.twin[0]

    def do_fork(self, host: Host, role: str, channel: str, notifier: int) -> int:
        """The child's id, or 0 if its channel cannot be made."""
        host.channels = [*filter(os.path.exists, host.channels), channel]
        try:
            make_channel(channel)
        except OSError:
            os.close(notifier)
            return 0
        self.forks += 1
        if self.forks == MANY_FORKS and not self.listener:  # a resident's grade must not pause
            importlib.import_module("harness.worker.warm_up").use_huge_pages()
        work = partial(serve, role, Path(channel), notifier, notifier, forked=not self.parent)
        pid = self.assign_spare(role, channel, notifier) or _fork(notifier, work)
        os.close(notifier)
        host.children.add(pid)
        return pid

    def assign_spare(self, role: str, channel: str, notifier: int) -> int | None:
        """Its id, if there is one and it is alive."""
        if not self.spare:
            return None
        (pid, line), self.spare = self.spare, None
        with line, suppress(ConnectionError):
            socket.send_fds(line, [json.dumps([role, channel]).encode()], [notifier])
            return pid
        self.dying.add(pid)
        return None

    def do_status(self, host: Host, pid: int) -> int | None:
        """The exit status, negative for a signal. It stays a zombie, so its id is not reused."""
        info = os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        return info and (info.si_status if info.si_code == os.CLD_EXITED else -info.si_status)

    def do_kill(self, host: Host, pid: int) -> None:
        host.children.remove(pid)
        os.kill(pid, signal.SIGKILL)
        with suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)
        self.dying.add(pid)


def _fork(kept: int, work: Callable[[], NoReturn]) -> int:
    """Start a child that holds only the descriptor `kept`, and dies with this process."""
    from harness.confinement import steps

    server = os.getpid()
    if pid := os.fork():
        return pid
    try:
        os.setsid()
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        steps.die_with_parent(server)
        os.closerange(3, kept)
        os.closerange(kept + 1, 2**16)
        work()
    finally:
        os._exit(1)


def _fork_with_line(work: Callable[[socket.socket], NoReturn]) -> tuple[int, socket.socket]:
    ours, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
    with theirs:
        return _fork(theirs.fileno(), partial(work, theirs)), ours


def _become_spare(parent: socket.socket) -> NoReturn:
    """A fork copies each page that it first touches. This one does so between two commands."""
    importlib.import_module("harness.worker.warm_up").rehearse(times=1)
    with parent:
        assignment, (notifier,), _, _ = socket.recv_fds(parent, 2**16, 1)
    role, channel = json.loads(assignment)
    serve(role, Path(channel), notifier, notifier, forked=True)


def _become_twin(parent: socket.socket) -> NoReturn:
    for module in COMPILER_MODULES:
        with suppress(Exception):  # the worker will meet the same error, and report it
            importlib.import_module(module)
    Server(parent=parent).run()


def _exit(*_: Any) -> NoReturn:
    raise SystemExit


def main() -> NoReturn:
    mode, address = sys.argv[1:]
    server = Server(listen(address) if mode == "resident" else None)
    if mode == "private":
        server.hosts[socket.socket(fileno=int(address))] = Host()
    importlib.import_module("harness.worker.main").prepare()
    server.run()
