"""The judges of one machine. A thread borrows one for each job, here or in a cluster's worker."""

import os
import subprocess
import threading
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Protocol

import msgspec

from harness.classroom.wire import Setup, receive, send
from harness.errors import HarnessError
from harness.runner import interpreter

JUDGES_FOR_A_GPU = 4  # each worker's CUDA context takes about half a gigabyte


class Court(Protocol):
    """Where jobs are marked. Both a job and its marks are MessagePack."""

    def submit(self, job: bytes) -> Future[bytes]: ...

    def room(self) -> int:
        """How many jobs to have under way."""


class JudgeLost(HarnessError):
    """Two judges in a row died on one job."""


class Judge:
    def __init__(self, setup: bytes, gpu: str | None) -> None:
        self.gpu = gpu
        self.unsent = [setup]
        self.process = subprocess.Popen(
            interpreter.command("harness.classroom.judge"),
            env=os.environ
            | {"OPENBLAS_NUM_THREADS": "1"}
            | ({"CUDA_VISIBLE_DEVICES": gpu} if gpu else {}),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl-C is for the batch, which then hangs up
        )

    def ask(self, job: bytes) -> bytes:
        assert self.process.stdin and self.process.stdout
        messages, self.unsent = [*self.unsent, job], []
        for message in messages:
            send(self.process.stdin, message)
        return receive(self.process.stdout)

    def hang_up(self) -> None:
        assert self.process.stdin
        with suppress(OSError):
            self.process.stdin.close()

    def wait(self) -> None:
        assert self.process.stdout
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(10)
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Bench:
    """Starts judges as they are needed, each on the GPU that has the fewest."""

    def __init__(self, setup: bytes) -> None:
        self.setup = setup
        on_gpu = msgspec.msgpack.decode(setup, type=Setup).device == "cuda"
        self.gpus = visible_gpus() if on_gpu else []
        self.judges: list[Judge] = []
        self.idle: list[Judge] = []
        self.closed = False
        self.lock = threading.Lock()

    def attend(self, job: bytes) -> bytes:
        for fresh in (False, True):
            judge = self._borrow(fresh)
            try:
                reply = judge.ask(job)
            except (EOFError, OSError, ValueError):
                judge.hang_up()
                judge.wait()
                with self.lock:
                    self.judges.remove(judge)
                continue
            self.idle.append(judge)
            return reply
        raise JudgeLost(f"its judge died twice, with exit status {judge.process.returncode}")

    def _borrow(self, fresh: bool) -> Judge:
        with self.lock:
            if self.closed:
                raise JudgeLost("the batch has ended")
            if self.idle and not fresh:
                return self.idle.pop()
            load = Counter(judge.gpu for judge in self.judges)
            self.judges.append(
                Judge(self.setup, min(self.gpus, key=load.__getitem__, default=None))
            )
            return self.judges[-1]

    def close(self) -> None:
        with self.lock:
            self.closed = True
            judges = list(self.judges)
        for judge in judges:
            judge.hang_up()
        for judge in judges:
            judge.wait()


def visible_gpus() -> list[str]:
    if (listed := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        return [gpu.strip() for gpu in listed.split(",") if gpu.strip()]
    query = ["nvidia-smi", "--query-gpu=uuid", "--format=csv,noheader"]
    with suppress(OSError, subprocess.SubprocessError):  # a worker will say that there is none
        return subprocess.check_output(query, text=True, timeout=30).split()
    return []


class Local:
    def __init__(self, bench: Bench, threads: ThreadPoolExecutor, width: int) -> None:
        self.bench = bench
        self.threads = threads
        self.width = width

    def submit(self, job: bytes) -> Future[bytes]:
        return self.threads.submit(self.bench.attend, job)

    def room(self) -> int:
        return 3 * self.width


@contextmanager
def local_court(setup: Setup, jobs: int | None) -> Iterator[Court]:
    bench = Bench(msgspec.msgpack.encode(setup))
    cores = interpreter.cores()
    width = jobs or min(cores, JUDGES_FOR_A_GPU * len(bench.gpus) or cores)
    with ThreadPoolExecutor(width) as threads:
        try:
            yield Local(bench, threads, width)
        finally:
            bench.close()
