"""The host's end of one worker: confines it, loads a submission in it, and runs cases."""

import os
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice

import msgspec

from harness.devices import Device
from harness.errors import HarnessError, UsageError
from harness.protocol import channel, messages
from harness.protocol.messages import MAIN_FILE, MAX_TEXT, Confinement, Load, Outcome, Run, RunError
from harness.protocol.trace import RunTraced, Trace
from harness.sandbox.budget import Budget
from harness.sandbox.child_process import ChildProcess, IsOverrun
from harness.sandbox.launcher import Launcher
from harness.sandbox.relay import Relay
from harness.sandbox.scratch_clock import ScratchClock, decode_progress
from harness.spec.model import Limits

ROLE = "harness.worker.main"
START_SECONDS = 120
MAX_LINES = 20  # of what is printed
LOAD_SECONDS = 10  # for the submission's top level, or ...
LOAD_SHARE = 2.5  # ... this many times a case's limit, if that is longer
TOTAL_SHARE = 15  # for all the cases together
TORCH_MB = 1024  # a generous guess at torch's own memory, which the host's meter counts too
COMPILING = (Device.CUDA,)  # the devices for which Triton runs a C compiler and an assembler
COMPILER_PROCESSES = 6
OUTCOME = msgspec.msgpack.Decoder(Outcome)
MALFORMED_REPLY = RunError("crash", "sent the grader something that is not a result")
UNCONFINED = (
    "this system cannot confine submissions ({gaps}). Their code could read the references and "
    "other people's files, and do whatever you can. Grade on Linux 5.13 or later, or accept that "
    "with --allow-unconfined (in Python, allow_unconfined=True)"
)


def limit_loading(limits: Limits) -> float:
    return max(LOAD_SECONDS, LOAD_SHARE * limits.seconds)


class WorkerClient:
    def __init__(
        self,
        launcher: Launcher,
        limits: Limits,
        device: Device,
        budget: Budget,
        data: Mapping[str, str] = {},
        staff: Load | None = None,
        role: str = ROLE,
        kernels: bool = False,
    ) -> None:
        """`data` is as in `Confine`. `staff` loads the parts that the submission's stubs call."""
        self.role = role
        self.kernels, self.compiles = kernels, kernels and device in COMPILING
        # That process has a budget of its own, since its time is charged to this one.
        start = partial(
            WorkerClient, launcher, limits, device, launcher.lifetime.share(), data, None
        )
        self.relay = Relay(start, staff) if staff else None
        self.data = dict(data)
        self.launcher = launcher
        self.limits = limits
        self.name = MAIN_FILE
        self.memory_mb = limits.memory_mb + TORCH_MB * (8 if device.is_gpu else 1)
        self.device = device
        self.budget = budget
        self.with_scratch: Load | None = None  # the request, if its scratch code ran in this worker
        self._start()

    def _start(self) -> None:
        processes = self.limits.processes + COMPILER_PROCESSES * self.compiles
        self.child = ChildProcess(self.launcher, self.role, processes)
        self.child.relay = self.relay
        try:
            self.confinement = self._confine()
        except BaseException:
            self.close()
            raise
        self.child.spent = self.child.importing = 0  # starting up is free of charge
        self.child.budget = self.budget
        self.in_all = TOTAL_SHARE * self.limits.seconds

    def _confine(self) -> Confinement:
        cpu_seconds = int(START_SECONDS + 2 * TOTAL_SHARE * self.limits.seconds)
        launcher, gpu = self.launcher, self.launcher.choose_gpu()
        request = messages.Confine(
            self.device,
            self.limits.memory_mb,
            cpu_seconds,
            launcher.private,
            launcher.user and launcher.user - (self.role != ROLE),  # the staff's has its own
            gpu,
            self.data,
            self.limits.processes,
            self.kernels,
            self.compiles,
        )
        replies, run_error = self.child.ask(request, START_SECONDS, setup=True)
        if run_error:
            said = self.child.read_text(channel.PRINTS, 2**16)
            raise HarnessError(f"a worker failed to start: it {run_error.message}\n{said}")
        confinement = msgspec.msgpack.decode(next(replies), type=Confinement)
        if confinement.device_fault:
            raise UsageError(confinement.device_fault)
        if not (launcher.allow_unconfined or confinement.confined):
            raise UsageError(UNCONFINED.format(gaps="; ".join(confinement.gaps)))
        return confinement

    def load(self, request: Load) -> Outcome:
        """Run the submission's top level, in a new worker if its scratch code spoils this one."""
        self.name = request.submission.main.rpartition("/")[2]
        seconds = limit_loading(self.limits)
        self.in_all += seconds
        clock = None if request.skips_all else ScratchClock(self.child)
        loaded = self._ask(request, 1, seconds, is_overrun=clock.is_overrun if clock else None)[0]
        self.renew_time()
        running = clock.find_running() if clock else None
        self.with_scratch = request if clock and clock.ran else None
        if self.with_scratch and ((loaded.fatal and running is not None) or _lacks_memory(loaded)):
            return self._reload(request, running)
        return loaded

    def renew_time(self) -> None:
        """From now, it has the time that all of a problem's cases may take."""
        self.in_all = self.child.spent + TOTAL_SHARE * self.limits.seconds

    def _reload(self, request: Load, skipped: int | None) -> Outcome:
        request.skipped.append(skipped)
        self.close()
        self._start()
        return self.load(request)

    def run(
        self, cases: list[msgspec.Raw], seconds: float = 0, own_names: bool = False
    ) -> list[Outcome]:
        """An outcome for each case, up to and including the first that is fatal."""
        seconds = seconds or self.limits.seconds
        if own_names:  # a learner's own call, which may take longer than all of a problem's cases
            self.in_all = max(self.in_all, self.child.spent + seconds)
        self.budget.expect(len(cases))
        outcomes = self._ask(Run(cases, own_names), len(cases), seconds)
        self.budget.expect(0)
        # What scratch code left in memory may be the cause.
        if self.with_scratch and outcomes and _lacks_memory(outcomes[-1]):
            loaded = self._reload(self.with_scratch, None)
            return outcomes if loaded.run_error else self.run(cases, seconds, own_names)
        return outcomes

    def trace(self, cases: list[msgspec.Raw]) -> list[Trace]:
        """A trace of each case. If anything goes wrong, there are none."""
        seconds, request = self.limits.seconds, RunTraced(cases)
        replies, _ = self.child.ask(request, seconds, in_all=self.in_all, memory_mb=self.memory_mb)
        try:
            return [
                msgspec.msgpack.decode(each, type=Trace) for each in islice(replies, len(cases))
            ]
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            return []

    def _ask(
        self,
        request: Load | Run,
        count: int,
        seconds: float,
        is_overrun: IsOverrun | None = None,
    ) -> list[Outcome]:
        replies, run_error = self.child.ask(
            request,
            seconds,
            in_all=self.in_all,
            memory_mb=self.memory_mb,
            setup=isinstance(request, Load),
            is_overrun=is_overrun,
        )
        outcomes: list[Outcome] = []
        for outcome in islice(_decode_outcomes(replies), count):
            outcomes.append(outcome)
            if outcome.run_error and "OSError" in outcome.run_error.types:
                self.child.check_disk()
            if outcome.fatal:
                return outcomes
        if run_error or len(outcomes) < count:
            return [*outcomes[: count - 1], Outcome(run_error=run_error or MALFORMED_REPLY)]
        return outcomes

    def printed(self, lines: int = MAX_LINES, characters: int = MAX_TEXT) -> str:
        text = self.child.read_text(channel.PRINTS, 4 * MAX_TEXT + 4)
        text = text.replace(f"{self.child.channel / channel.SCRATCH}{os.sep}", "")
        text = text.replace(MAIN_FILE, self.name)
        kept = "".join(text.splitlines(keepends=True)[:lines])[:characters]
        return text if kept == text else f"{kept.rstrip()}\n[the rest is cut]"

    def close(self) -> None:
        self.child.close()


def _lacks_memory(outcome: Outcome) -> bool:
    return bool(outcome.run_error and outcome.run_error.kind == "memory")


def _decode_outcomes(replies: Iterator[memoryview]) -> Iterator[Outcome]:
    for reply in replies:
        try:
            yield OUTCOME.decode(reply)
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            if not decode_progress(reply):
                yield Outcome(run_error=MALFORMED_REPLY)
