"""A worker whose calls are timed by the host's clock, and checked.

The clock starts before the inputs leave the host, and stops once the results have arrived as bytes,
so no work can be done before it or after it. On a GPU that includes copying the results back, which
waits for the kernels that make them.
"""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from typing import NamedTuple

import psutil
from msgspec.structs import replace

from harness.aiming.judging import Probe, judge
from harness.cases.case import Case
from harness.cases.strategy import Drawn
from harness.errors import ProblemError
from harness.feedback.failure import describe_error
from harness.grading.case_runner import CaseRunner
from harness.protocol.messages import Outcome
from harness.sandbox.worker_client import WorkerClient
from harness.spec.problem import Problem

WRONG = "Its result is wrong on a large input, though it passed the usual cases."


class NotTimed(Exception):
    """Says why not."""


class Call(NamedTuple):
    outcome: Outcome
    seconds: float  # by the host's clock


@dataclass(eq=False)
class TimedWorker:
    problem: Problem
    runner: CaseRunner
    worker: WorkerClient

    def call(self, case: Case) -> Call:
        raw = replace(case, timed=True, forbids=()).encode()
        self.set_running(True)
        start = time.perf_counter()
        (outcome,) = self.worker.run([raw])
        seconds = time.perf_counter() - start
        self.set_running(False)
        return Call(outcome, seconds)

    def rehearse(self, drawn: Drawn) -> None:
        """A first call compiles kernels and fills caches, so it is checked and not timed."""
        self.check([(drawn, self.call(drawn.case).outcome)])

    def check(self, probes: list[Probe]) -> list[int]:
        """The indices of those that can be judged. All of them must be right."""
        if error := next((outcome.run_error for _, outcome in probes if outcome.run_error), None):
            why = describe_error(error, self.runner.load.submission).message
            raise NotTimed(f"It stops on the large input. {why}")
        try:
            results = judge(self.problem, self.runner, dict(enumerate(probes)))
        except ProblemError:  # its author never saw such sizes
            return []
        if not all(each.comparison.passed for each in results.values()):
            raise NotTimed(WRONG)
        return list(results)

    def set_running(self, is_running: bool) -> None:
        """It is suspended between calls, or a thread that it left could slow the other worker."""
        if not self.runner.launcher.forks:  # then no server would end it if the host were killed
            return
        with suppress(psutil.Error):  # it has ended
            process = psutil.Process(self.worker.child.process.pid)
            process.resume() if is_running else process.suspend()


@contextmanager
def start_timed_worker(problem: Problem, runner: CaseRunner) -> Iterator[TimedWorker]:
    """Without hooks or guards, which would slow it. The grade has enforced the rules."""
    with closing(runner.start_worker()) as worker:
        if worker.load(replace(runner.load, watch="never", forbids=[], kernels=False)).run_error:
            raise NotTimed("It did not load a second time.")
        timed = TimedWorker(problem, runner, worker)
        timed.set_running(False)
        yield timed
