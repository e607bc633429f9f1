"""Measures a running process, with any that it has started: its time, memory and threads."""

import sys
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

TICK = 0.1  # seconds between measurements


class Meter(Struct):
    """Counts time spent computing or asleep, but not time spent waiting for a core."""

    pid: int
    forks: bool = False  # whether it may have children
    cpu: float | None = None
    memory: int = 0
    threads: int = 0
    children: int = 0  # those that are running

    def tick(self) -> float:
        """The seconds to charge since the last call."""
        import psutil

        try:
            family = [psutil.Process(self.pid)]
            # On Windows, a venv's python.exe only launches Python.
            if self.forks or sys.platform != "linux":
                family += family[0].children(recursive=True)
        except psutil.Error:
            return TICK
        cpu, self.memory, self.threads, self.children = 0.0, 0, 0, -1
        for each in family:
            with suppress(psutil.Error):  # it has ended
                cpu += sum(each.cpu_times()[:4])  # its own, and that of children it has waited for
                self.threads += each.num_threads()
                self.children += each.status() != psutil.STATUS_ZOMBIE
                # Forks share most of their pages, which must count once.
                shares = family[1:] and sys.platform == "linux"
                self.memory += each.memory_full_info().pss if shares else each.memory_info().rss
        used = 0 if self.cpu is None else max(0, cpu - self.cpu)
        self.cpu = cpu
        # Other systems call a sleeping process "running".
        is_working = sys.platform == "linux" and any(is_busy(each.pid) for each in family)
        return used if is_working else max(used, TICK)


def is_busy(pid: int) -> bool:
    """Whether any thread of a Linux process is running, or waits for a core or the disk."""
    threads: list[Path] = []
    with suppress(OSError):  # the process has ended
        threads += Path(f"/proc/{pid}/task").iterdir()
    for thread in threads:
        with suppress(OSError):  # the thread has ended
            if (thread / "stat").read_bytes().rpartition(b")")[2].split()[0] in (b"R", b"D"):
                return True
    return False
