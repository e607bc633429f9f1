"""Measures a running process: its time, memory and threads."""

import sys
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

TICK = 0.1  # seconds between measurements


class Meter(Struct):
    """Counts time spent computing or asleep, but not time spent waiting for a core."""

    pid: int
    cpu: float | None = None
    memory: int = 0
    threads: int = 0

    def tick(self) -> float:
        """The seconds to charge since the last call."""
        import psutil

        try:
            family = [psutil.Process(self.pid)]
            if sys.platform != "linux":  # on Windows, a venv's python.exe only launches Python
                family += family[0].children(recursive=True)
            before, self.cpu = self.cpu, sum(sum(each.cpu_times()[:2]) for each in family)
            self.memory = sum(each.memory_info().rss for each in family)
            self.threads = sum(each.num_threads() for each in family)
        except psutil.Error:
            return TICK
        used = 0 if before is None else max(0, self.cpu - before)
        # Other systems call a sleeping process "running".
        return used if sys.platform == "linux" and is_busy(self.pid) else max(used, TICK)


def is_busy(pid: int) -> bool:
    """Whether any thread of a Linux process is running, or waits for a core or the disk."""
    for stat in Path(f"/proc/{pid}/task").glob("*/stat"):
        with suppress(OSError):  # the thread has ended
            if stat.read_bytes().rpartition(b")")[2].split()[0] in (b"R", b"D"):
                return True
    return False
