"""Sends a batch's jobs to a Dask cluster. Everything that a job needs travels with it."""

import logging
import sys
import tempfile
import threading
import time
import warnings
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from contextlib import ExitStack, contextmanager, suppress
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.classroom.dependencies import require_dependencies
from harness.classroom.jobs import Job, JobResult, grade_job, require_same_problems
from harness.errors import UsageError
from harness.places import write_files
from harness.service.grader import Grader

CONNECT_SECONDS = 15
MIN_ROOM = 16  # jobs are always queued, so that a cluster that scales with its queue grows
IDLE_SECONDS = 300  # an idle grader closes itself, since its batch may have been killed
MAX_JOBS = 1024  # Dask decides how many run at once


@dataclass(frozen=True)
class Setup:
    """What a worker makes its grader from. It holds the seed of the cases, but not the secret."""

    course_files: dict[str, bytes]
    seed: int
    device: str
    allow_unconfined: bool
    private: list[Path]


class Cluster:
    """The batch's connection to a Dask scheduler."""

    def __init__(self, client: Any, setup: Setup) -> None:
        self.client = client
        self.executor: Executor = client.get_executor(pure=False)
        # A task of its own, so that the course's data goes to each worker once, not with each job.
        with warnings.catch_warnings(action="ignore"):  # Dask advises against a large one
            self.setup = client.submit(copy, setup, pure=False)
        self.threads, self.counted = 0, -1e9

    def submit(self, job: Job) -> Future[JobResult]:
        return self.executor.submit(_grade, self.client.id, self.setup, job)

    def count_room(self) -> int:
        if time.monotonic() - self.counted > 2:  # workers come and go
            with suppress(OSError, RuntimeError):  # the jobs will tell if the scheduler has gone
                self.threads = sum(self.client.nthreads().values())
            self.counted = time.monotonic()
        return max(MIN_ROOM, 3 * self.threads)


@contextmanager
def connect(address: str, setup: Setup) -> Iterator[Cluster]:
    try:
        import distributed
    except ImportError:
        raise UsageError("--cluster needs Dask: install the `cluster` extra") from None
    # Its tracebacks about a lost connection would bury the one line that says what to do.
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client: Any = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise UsageError(f"no Dask scheduler answers at {address}: {error}") from None
    try:
        if not client.nthreads():
            print(f"\n{address} has no workers yet; waiting for them.", file=sys.stderr, flush=True)
        yield Cluster(client, setup)
    finally:
        if client.status == "running":
            with suppress(OSError):  # an idle grader closes by itself, too
                client.run(_end_batch, client.id, on_error="ignore")
        client.close()


class _WorkerSide:
    """One batch's grader, in one of the cluster's worker processes."""

    def __init__(self, batch: str, setup: Setup) -> None:
        self.ended = threading.Event()
        self.running, self.last_job = 0, time.monotonic()
        with ExitStack() as stack:
            course = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="harness-")))
            write_files(course, setup.course_files)
            self.grader = Grader(
                course,
                setup.device,
                setup.seed,
                MAX_JOBS,
                allow_unconfined=setup.allow_unconfined,
                private=setup.private,
            )
            stack.enter_context(self.grader)
            require_dependencies(self.grader.catalogue, "a cluster's worker")
            threading.Thread(
                target=self._close_when_idle, args=(batch, stack.pop_all()), daemon=True
            ).start()

    def _close_when_idle(self, batch: str, cleanup: ExitStack) -> None:
        with cleanup:
            while not self.ended.wait(IDLE_SECONDS / 10):
                with _lock:
                    if not self.running and time.monotonic() - self.last_job > IDLE_SECONDS:
                        _end_batch(batch)


_batches: dict[str, _WorkerSide] = {}
_lock = threading.RLock()


def _grade(batch: str, setup: Setup, job: Job) -> JobResult:
    with _lock:
        side = _batches[batch] = _batches.get(batch) or _WorkerSide(batch, setup)
        side.running += 1
    try:
        require_same_problems(side.grader, job)
        return grade_job(side.grader, job)
    finally:
        with _lock:
            side.running, side.last_job = side.running - 1, time.monotonic()


def _end_batch(batch: str) -> None:
    """Dask calls this on a worker's event loop, so it must not wait."""
    if side := _batches.pop(batch, None):
        side.ended.set()
