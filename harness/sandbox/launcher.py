"""Starts fresh processes: by forking a clean server on Linux, by spawning elsewhere."""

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

    def start(self) -> "ForkServerClient | None":
        """Start loading torch, without waiting for it. None where processes are spawned."""
        from harness.sandbox.forkserver_client import ForkServerClient

        with self._lock:
            self.lifetime.charge(0)  # raises once the grader is closed
            if self.forks and not self.server:
                self.server = ForkServerClient(self.resident)
            return self.server

    def start_process(self, role: str, channel: Path, compiler: bool) -> "Forked | Spawned":
        """With `compiler`, the process finds torch's compiler loaded."""
        from harness.sandbox.forkserver_client import ServerLost
        from harness.sandbox.processes import Forked, Spawned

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
