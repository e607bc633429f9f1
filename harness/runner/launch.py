"""Starts fresh processes: by forking a clean server on Linux, by spawning elsewhere."""

import os
import select
import signal
import socket
import sys
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Protocol, Self

from harness.places import bundled, cache_folder
from harness.runner import interpreter
from harness.runner.box import BELL
from harness.runner.link import Link, ServerLost


class Process(Protocol):
    pid: int

    def ring(self) -> None:
        """Say that a request is ready."""

    def wait(self, seconds: float) -> bool | None:
        """True once it has answered, False if it never will, None if it is still at work."""

    def status(self) -> int | None: ...

    def kill(self) -> None: ...


class Runner:
    """Shared by any number of grades and threads.

    `private` names paths that no submission may read even if they lie among the libraries.
    Where Landlock is missing, a judge that is root can name a `user` for workers to become.
    """

    def __init__(
        self,
        *,
        resident: bool = False,
        private: Iterable[Path] = (),
        require_confinement: bool = False,
        user: int | None = None,
    ) -> None:
        own = (bundled("problems"), bundled("reference"), cache_folder())
        self.private = [str(path) for path in (*own, *private)]
        self.require_confinement = require_confinement
        self.user = user
        self._lock = threading.Lock()
        forks = sys.platform == "linux" and os.environ.get("HARNESS_START") != "spawn"
        self.link = Link(resident) if forks else None

    def start(self, role: str, box: Path, *, compiler: bool) -> Process:
        """With `compiler`, the process finds torch's compiler loaded."""
        for _ in range(2):
            if (link := self.link) is None:
                break
            try:
                return Forked(link.to_compiler() if compiler else link, role, box)
            except ServerLost:
                with self._lock:
                    if self.link is link:
                        self.link = Link(resident=False)
                        link.close()
        return Spawned(role, box)  # which can at least say what is wrong, where forking fails

    def close(self) -> None:
        if self.link:
            self.link.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def resident_wanted() -> bool:
    """On by default, except under CI. `HARNESS_RESIDENT` decides if it is set."""
    under_ci = os.environ.get("CI", "").lower() not in ("", "0", "false")
    return (os.environ.get("HARNESS_RESIDENT") or ("0" if under_ci else "1")) != "0"


class Forked:
    def __init__(self, link: Link, role: str, box: Path) -> None:
        self.link = link
        self.bell, theirs = socket.socketpair()
        with theirs:
            self.pid: int = link.ask("fork", role, str(box), descriptor=theirs.fileno())
        self.poll = select.poll()
        self.poll.register(self.bell, select.POLLIN)

    def ring(self) -> None:
        with suppress(OSError):
            self.bell.send(BELL, socket.MSG_DONTWAIT)

    def wait(self, seconds: float) -> bool | None:
        try:
            return bool(self.bell.recv(1)) if self.poll.poll(seconds * 1000) else None
        except ConnectionError:
            return False

    def status(self) -> int | None:
        for _ in range(200):  # its descriptors close a little before it ends
            if (status := self.link.ask("status", self.pid)) is not None:
                return int(status)
            time.sleep(0.005)
        return None

    def kill(self) -> None:
        self.bell.close()
        with suppress(ServerLost):  # its children die with it
            self.link.ask("kill", self.pid)


class Spawned:
    def __init__(self, role: str, box: Path) -> None:
        from subprocess import DEVNULL, PIPE, Popen

        self.process = Popen(
            interpreter.command("harness.runner.box", role, str(box)),
            env=interpreter.environment(),
            cwd=box,
            bufsize=0,
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            start_new_session=True,
        )
        self.pid = self.process.pid
        self.heard = threading.Event()
        self.alive = True
        # Windows cannot wait on a pipe with a time limit, so a thread does the waiting.
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as bell:
            while bell.read(1):
                self.heard.set()
        self.alive = False
        self.heard.set()

    def ring(self) -> None:
        assert self.process.stdin
        self.heard.clear()
        with suppress(OSError):
            self.process.stdin.write(BELL)

    def wait(self, seconds: float) -> bool | None:
        return self.alive if not self.alive or self.heard.wait(seconds) else None

    def status(self) -> int | None:
        from subprocess import TimeoutExpired

        with suppress(TimeoutExpired):
            return self.process.wait(1)
        return None

    def kill(self) -> None:
        import psutil

        with suppress(psutil.Error):
            family = psutil.Process(self.pid).children(True) if not self.process.returncode else []
            for child in family:
                child.kill()
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self.pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()
        assert self.process.stdin
        self.process.stdin.close()
