"""Times a repeated grade where workers are spawned, as on Windows and macOS.

python benchmarks/spawned.py [ID …]

Before each grade it waits until the spares have loaded, as they do while a learner edits.
"""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import chdir

import psutil
from run import FLAGSHIP, write_answers
from timing import HARNESS, command, import_torch, row, seconds

REPEATS = 3
IN_A_ROW = 6


def list_spares(folder: str) -> list[psutil.Process]:
    processes = psutil.process_iter(["cmdline"])
    servers = (each for each in processes if folder in " ".join(each.info["cmdline"] or []))
    return [child for server in servers for child in server.children(recursive=True)]


def wait_for_spares(folder: str) -> None:
    before = None
    while True:
        time.sleep(0.6)
        if before == (before := [each.cpu_times() for each in list_spares(folder)]):
            return


def time_rested(grade: Callable[[], None], folder: str) -> float:
    times = []
    for _ in range(REPEATS):
        wait_for_spares(folder)
        times.append(seconds(grade))
    return statistics.median(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ.update(HARNESS_START="spawn", HARNESS_RESIDENT="1")
        os.environ.update(HARNESS_CACHE=f"{folder}/cache", HARNESS_PROGRESS=f"{folder}/progress")
        unit = import_torch(REPEATS)
        print(f"T = {unit:.2f} s\n\n| whole command | time | goal |\n|---|---|---|")
        try:
            for problem in sys.argv[1:] or [FLAGSHIP]:
                write_answers(problem)
                right = command(HARNESS, "grade", "right.py", "--problem", problem)
                wrong = command(HARNESS, "grade", "wrong.py", "--problem", problem, status=1)
                right()
                row(f"{problem}, passing", time_rested(right, folder) / unit, 0.3)
                row(f"{problem}, failing", time_rested(wrong, folder) / unit, 1)
                seconds(wrong, REPEATS)  # to use up the spares that had loaded
                mean = statistics.mean(seconds(wrong) for _ in range(IN_A_ROW))
                row(f"{problem}, failing, with no pause", mean / unit, 1)
            wait_for_spares(folder)
            own = [each.memory_full_info().uss for each in list_spares(folder)]
            print(f"| {len(own)} idle processes | {sum(own) / 2**20:.0f} MB | |")
        finally:
            command(HARNESS, "stop")()


if __name__ == "__main__":
    main()
