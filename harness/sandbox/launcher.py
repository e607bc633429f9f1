"""Starts fresh processes: by forking a clean server on Linux, by spawning elsewhere."""

import itertools
import os
import select
import signal
import socket
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from harness.log import log
from harness.places import bundled, cache_folder
from harness.protocol.channel import NOTIFY
from harness.sandbox import interpreter
from harness.sandbox.budget import Budget
from harness.sandbox.forkserver_client import ForkServerClient, ServerLost


class Launcher:
    """Holds the fork server and the confinement policy, for any number of grades and threads."""

    def __init__(
        self, resident: bool, private: Iterable[Path], allow_unconfined: bool, user: int | None
    ) -> None:
        self.resident = resident
        self.private: list[str] = []
        self.hide([bundled("problems"), bundled("reference"), cache_folder(), *private])
        self.allow_unconfined = allow_unconfined
        self.user = user
        self.forks = sys.platform == "linux" and os.environ.get("HARNESS_START") != "spawn"
        self.server: ForkServerClient | None = None
        self.gpus: Iterator[str] = iter(())  # for the next workers; with none, the default one
        self.lifetime = Budget()  # cancelling it stops every child
        self._lock = threading.Lock()

    def hide(self, paths: Iterable[Path]) -> None:
        """No submission may read these, even if they lie among the libraries."""
        self.private = list(dict.fromkeys([*self.private, *map(str, paths)]))

    def spread_over_gpus(self) -> int:
        """Give workers the visible GPUs in turn, and count those."""
        import subprocess

        listed = os.environ.get("CUDA_VISIBLE_DEVICES")
        query = ["nvidia-smi", "--query-gpu=uuid", "--format=csv,noheader"]
        if listed is None:
            with suppress(OSError, subprocess.SubprocessError):  # a worker will say there is none
                listed = subprocess.check_output(query, text=True, timeout=30)
        gpus = (listed or "").replace(",", " ").split()
        self.gpus = itertools.cycle(gpus)
        return len(gpus)

    def start(self) -> ForkServerClient | None:
        """Start loading torch, without waiting for it. None where processes are spawned."""
        with self._lock:
            self.lifetime.charge(0)  # raises once the grader is closed
            if self.forks and not self.server:
                self.server = ForkServerClient(self.resident)
            return self.server

    def start_process(self, role: str, channel: Path, compiler: bool) -> "Forked | Spawned":
        """With `compiler`, the process finds torch's compiler loaded."""
        for _ in range(2):
            if not (server := self.start()):
                break
            try:
                return Forked(server.to_compiler() if compiler else server, role, channel)
            except ServerLost as error:
                with self._lock:
                    if self.server is server:
                        log("info", "starting another fork server: %s", error)
                        self.server, self.resident = None, False
                        server.close()
        return Spawned(role, channel)  # if forking fails, a spawned process can say why

    def close(self) -> None:
        with self._lock:
            if self.server:
                self.server.close()


def wants_resident() -> bool:
    """On by default, except under CI. `HARNESS_RESIDENT` decides if it is set."""
    under_ci = os.environ.get("CI", "").lower() not in ("", "0", "false")
    return (os.environ.get("HARNESS_RESIDENT") or ("0" if under_ci else "1")) != "0"


class Forked:
    """A child of the fork server. `Spawned` has the same methods."""

    def __init__(self, server: ForkServerClient, role: str, channel: Path) -> None:
        self.server = server
        self.notifier, theirs = socket.socketpair()
        with theirs:
            self.pid: int = server.ask("fork", role, str(channel), descriptor=theirs.fileno())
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
    def __init__(self, role: str, channel: Path) -> None:
        from subprocess import DEVNULL, PIPE, Popen

        self.process = Popen(
            interpreter.command("harness.worker.serving", role, str(channel)),
            env=interpreter.environment(),
            cwd=channel,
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
        with self.process.stdout as notifier:
            while notifier.read(1):
                self.heard.set()
        self.alive = False
        self.heard.set()

    def notify(self) -> None:
        assert self.process.stdin
        self.heard.clear()
        with suppress(OSError):
            self.process.stdin.write(NOTIFY)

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
