"""The two kinds of child process: forked from the server, or spawned afresh."""

import json
import os
import select
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from harness.protocol.channel import NOTIFY
from harness.sandbox import interpreter
from harness.sandbox.forkserver_client import ForkServerClient
from harness.sandbox.residents import ServerLost


class Forked:
    """A child of the fork server. `Spawned` has the same methods."""

    def __init__(self, server: ForkServerClient, role: str, channel: Path) -> None:
        self.server = server
        self.notifier, theirs = socket.socketpair()
        with theirs:
            self.pid: int = server.ask("fork", role, str(channel), descriptor=theirs.fileno())
        if not self.pid:
            self.notifier.close()
            raise ServerLost(f"the fork server cannot make {channel}")
        self.poll = select.poll()
        self.poll.register(self.notifier, select.POLLIN)

    def notify(self) -> None:
        """Say that a request is ready."""
        with suppress(OSError):
            self.notifier.send(NOTIFY, socket.MSG_DONTWAIT)

    def wait(self, seconds: float) -> bool | None:
        """True once it has answered, False if it never will, None if it is still at work."""
        try:
            return bool(self.notifier.recv(1)) if self.poll.poll(seconds * 1000) else None
        except ConnectionError:
            return False

    def status(self) -> int | None:
        for _ in range(200):  # its descriptors close a little before it ends
            if (status := self.server.ask("status", self.pid)) is not None:
                return int(status)
            time.sleep(0.005)
        return None

    def kill(self) -> None:
        self.notifier.close()
        with suppress(ServerLost):  # its children die with it
            self.server.ask("kill", self.pid)


class Spawned:
    """A new Python. It loads torch at once, and is told its role later."""

    def __init__(self) -> None:
        from subprocess import PIPE

        self.process = interpreter.start("harness.worker.serving", stdin=PIPE, stdout=PIPE)
        self.pid = self.process.pid
        self.loaded = threading.Event()
        self.heard = threading.Event()
        self.alive = True
        # Windows cannot wait on a pipe with a time limit, so a thread does the waiting.
        threading.Thread(target=self._listen, daemon=True).start()

    def assign(self, role: str, channel: Path) -> None:
        self._write(json.dumps([role, str(channel)]).encode() + b"\n")

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as notifier:
            notifier.read(1)
            self.loaded.set()
            while notifier.read(1):
                self.heard.set()
        self.alive = False
        self.heard.set()

    def _write(self, content: bytes) -> None:
        assert self.process.stdin
        with suppress(OSError, ValueError):  # it has ended, as `wait` will say
            self.process.stdin.write(content)

    def notify(self) -> None:
        self._write(NOTIFY)

    def wait(self, seconds: float | None) -> bool | None:
        if self.alive and not self.heard.wait(seconds):
            return None
        self.heard.clear()
        return self.alive

    def status(self) -> int | None:
        from subprocess import TimeoutExpired

        with suppress(TimeoutExpired):
            return self.process.wait(1)
        return None

    def kill(self) -> None:
        import psutil

        family: list[psutil.Process] = []
        # On Windows, a venv's python.exe only launches Python.
        with suppress(psutil.Error):
            family = psutil.Process(self.pid).children(True) if self.process.poll() is None else []
        for child in family:
            with suppress(psutil.Error):
                child.kill()
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self.pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()
        if sys.platform == "win32":  # where a file cannot be removed while it is open
            psutil.wait_procs(family, timeout=5)
        assert self.process.stdin
        self.process.stdin.close()
