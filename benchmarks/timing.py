"""What the benchmarks share. T is the time of `python -c "import torch"` in the same run."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

HARNESS = str(Path(sys.executable).with_name("harness"))
FLAGSHIP = "timestep-embedding"
# Without cached bytecode, every command would compile the harness again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


class Usage(NamedTuple):
    seconds: float
    cpu_seconds: float  # of all its processes
    own_mb: float  # the peak of the command alone ...
    all_mb: float  # ... and with all that it starts


def seconds(action: Callable[[], object], repeats: int = 1) -> float:
    """The median."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def command(*words: object, status: int = 0, **environment: object) -> Callable[[], None]:
    """A command that must exit with `status`, so that a quick failure is never taken for speed."""

    def run() -> None:
        settings = os.environ | {name: str(value) for name, value in environment.items()}
        done = subprocess.run(list(map(str, words)), env=settings, capture_output=True, text=True)
        if done.returncode != status:
            sys.exit(f"{words} exited with {done.returncode}:\n{done.stdout}{done.stderr}")

    return run


def measure(*words: object, **environment: object) -> Usage:
    """Runs a long command, and samples its memory each second."""
    start, cpu_start, own, family = time.perf_counter(), _count_cpu_seconds(), 0.0, 0.0
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(command(*words, **environment))
        while not wait([running], timeout=1).done:
            sizes = list_megabytes(psutil.Process().children(recursive=True))
            own, family = max([own, *sizes[:1]]), max(family, sum(sizes))
        running.result()
    return Usage(time.perf_counter() - start, _count_cpu_seconds() - cpu_start, own, family)


def list_megabytes(processes: list[psutil.Process]) -> list[float]:
    """A page that several share is divided among them, so that their sum counts it once."""
    sizes = []
    for process in processes:
        with suppress(psutil.Error):  # it has ended
            sizes.append(process.memory_full_info().pss / 2**20)
    return sizes


def _count_cpu_seconds() -> float:
    return sum(os.times()[2:4])  # of the children that have ended


def import_torch(repeats: int = 1) -> float:
    return seconds(command(sys.executable, "-c", "import torch"), repeats)


def row(what: str, ratio: float, goal: float | None = None) -> None:
    aim = "" if goal is None else f"{goal:g} T{'' if ratio <= goal else ', missed'}"
    print(f"| {what} | {ratio:.2f} T | {aim} |", flush=True)
