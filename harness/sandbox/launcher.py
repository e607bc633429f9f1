"""Starts fresh processes: by forking a clean server on Linux, by spawning spares elsewhere."""

import itertools
import os
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from harness.log import log
from harness.places import bundled, cache_folder
from harness.sandbox.budget import Budget

# These are imported where they are used, since a command such as `show` may start no process.
if TYPE_CHECKING:
    from harness.sandbox.forkserver_client import ForkServerClient
    from harness.sandbox.processes import Forked, Spawned
    from harness.sandbox.spare_client import Borrowed, SpareClient
    from harness.sandbox.spares import Spares

    Process = Forked | Spawned | Borrowed
    Server = ForkServerClient | SpareClient | Spares


class Launcher:
    """Holds the server and the confinement policy, for any number of grades and threads."""

    def __init__(
        self, resident: bool, private: Iterable[Path], allow_unconfined: bool, user: int | None
    ) -> None:
        self.resident = resident
        self.private: list[str] = []
        self.hide([bundled("problems"), bundled("reference"), cache_folder(), *private])
        self.allow_unconfined = allow_unconfined
        self.user = user
        self.forks = sys.platform == "linux" and os.environ.get("HARNESS_START") != "spawn"
        self.server: Server | None = None
        self._gpus: Iterator[str] = iter(())  # for the next threads; with none, the default one
        self._thread = threading.local()
        self.lifetime = Budget()  # cancelling it stops every child
        self._lock = threading.Lock()

    def hide(self, paths: Iterable[Path]) -> None:
        """No submission may read these, even if they lie among the libraries."""
        self.private = list(dict.fromkeys([*self.private, *map(str, paths)]))

    def spread_over_gpus(self) -> int:
        """Give threads the visible GPUs in turn, and count those."""
        import subprocess

        listed = os.environ.get("CUDA_VISIBLE_DEVICES")
        query = ["nvidia-smi", "--query-gpu=uuid", "--format=csv,noheader"]
        if listed is None:
            with suppress(OSError, subprocess.SubprocessError):  # a worker will say there is none
                listed = subprocess.check_output(query, text=True, timeout=30)
        gpus = (listed or "").replace(",", " ").split()
        self._gpus = itertools.cycle(gpus)
        return len(gpus)

    def choose_gpu(self) -> str | None:
        """A thread keeps to one, so an answer and the reference are timed on the same GPU."""
        if not hasattr(self._thread, "gpu"):
            self._thread.gpu = next(self._gpus, None)
        gpu: str | None = self._thread.gpu
        return gpu

    def start(self) -> "Server":
        """Start loading torch, without waiting for it."""
        with self._lock:
            self.lifetime.charge(0)  # raises once the grader is closed
            self.server = self.server or self._start_server()
            return self.server

    def _start_server(self) -> "Server":
        if self.forks:
            from harness.sandbox.forkserver_client import ForkServerClient

            return ForkServerClient(self.resident)
        from harness.sandbox.residents import ServerLost, locate_resident
        from harness.sandbox.spare_client import SUFFIX, SpareClient

        if file := self.resident and locate_resident(SUFFIX):
            with suppress(ServerLost):  # as when a firewall closes even the loopback
                return SpareClient(file)
        from harness.sandbox.spares import Spares

        return Spares()

    def start_process(self, role: str, compiler: bool) -> "tuple[Process, Path]":
        """It and its channel. With `compiler`, the process finds torch's compiler loaded."""
        from harness.protocol.channel import make_channel, remove_channel
        from harness.sandbox.forkserver_client import ForkServerClient
        from harness.sandbox.processes import Forked, Spawned
        from harness.sandbox.residents import ServerLost

        for _ in range(2):
            server, channel = self.start(), _name_channel()
            try:
                if isinstance(server, ForkServerClient):
                    forker = server.to_compiler() if compiler else server
                    return Forked(forker, role, channel), channel
                return server.take(role, channel), channel
            except ServerLost as error:
                remove_channel(str(channel))
                with self._lock:
                    if self.server is server:
                        log("info", "starting another server: %s", error)
                        self.server, self.resident = None, False
                        server.close()
        make_channel(str(channel := _name_channel()))
        process = Spawned()  # if forking fails, a spawned process can say why
        process.assign(role, channel)
        return process, channel

    def resume(self, label: str) -> "Borrowed | None":
        """A process that an earlier command gave back. Only a resident that spawns keeps any."""
        from harness.sandbox.spare_client import SpareClient

        return server.resume(label) if isinstance(server := self.start(), SpareClient) else None

    def close(self) -> None:
        with self._lock:
            if self.server:
                self.server.close()


def _name_channel() -> Path:
    import tempfile

    return Path(tempfile.gettempdir()).resolve() / f"harness-{os.urandom(8).hex()}"


def wants_resident() -> bool:
    """On by default, except under CI. `HARNESS_RESIDENT` decides if it is set."""
    under_ci = os.environ.get("CI", "").lower() not in ("", "0", "false")
    return (os.environ.get("HARNESS_RESIDENT") or ("0" if under_ci else "1")) != "0"
