"""What the benchmarks share. T is the time of `python -c "import torch"` in the same run."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

HARNESS = str(Path(sys.executable).with_name("harness"))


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


def import_torch(repeats: int = 1) -> float:
    return seconds(command(sys.executable, "-c", "import torch"), repeats)


def row(what: str, ratio: float, goal: float | None = None) -> None:
    aim = "" if goal is None else f"{goal:g} T{'' if ratio <= goal else ', missed'}"
    print(f"| {what} | {ratio:.2f} T | {aim} |", flush=True)
