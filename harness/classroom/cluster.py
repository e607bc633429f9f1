"""The same judges on a Dask cluster. Everything that they need travels with each job."""

import logging
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Any

import msgspec

from harness.classroom.bench import Bench, Court
from harness.classroom.wire import Setup
from harness.errors import UsageError

CONNECT_SECONDS = 15
LEAST_ROOM = 16  # so that a cluster that grows with its queue sees one

# In each of the cluster's worker processes: a bench for each batch.
_benches: dict[str, Bench] = {}
_lock = threading.Lock()


def attend(batch: str, setup: bytes, job: bytes) -> bytes:
    with _lock:
        bench = _benches[batch] = _benches.get(batch) or Bench(setup)
    return bench.attend(job)


def dismiss(batch: str) -> None:
    with _lock:
        bench = _benches.pop(batch, None)
    if bench:  # Dask calls this on the worker's event loop, which must not wait
        threading.Thread(target=bench.close).start()


class Cluster:
    def __init__(self, client: Any, setup: Setup) -> None:
        self.client = client
        self.executor = client.get_executor(pure=False)
        self.setup = msgspec.msgpack.encode(setup)
        self.threads, self.counted = 0, -1e9

    def submit(self, job: bytes) -> Future[bytes]:
        future: Future[bytes] = self.executor.submit(attend, self.client.id, self.setup, job)
        return future

    def room(self) -> int:
        if time.monotonic() - self.counted > 2:  # workers come and go
            with suppress(OSError, RuntimeError):  # the jobs will tell if the scheduler has gone
                self.threads = sum(self.client.nthreads().values())
            self.counted = time.monotonic()
        return max(LEAST_ROOM, 3 * self.threads)


@contextmanager
def cluster_court(setup: Setup, address: str) -> Iterator[Court]:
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
            with suppress(OSError):  # idle judges end by themselves, too
                client.run(dismiss, client.id, on_error="ignore")
        client.close()
