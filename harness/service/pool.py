"""Feeds any number of jobs to a pool, with only a few in memory at a time."""

from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice
from typing import TypeVar

Job = TypeVar("Job")
Done = TypeVar("Done")


def run_jobs(
    submit: Callable[[Job], Future[Done]], jobs: Iterable[Job], count_room: Callable[[], int]
) -> Generator[tuple[Job, Future[Done]], None, None]:
    """Each job as it ends. `count_room` says how many may be under way; it is asked anew."""
    running: dict[Future[Done], Job] = {}
    waiting = iter(jobs)
    try:
        while True:
            for job in islice(waiting, max(0, count_room() - len(running))):
                running[submit(job)] = job
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future
    finally:
        for future in running:
            future.cancel()
