"""A submission in a fresh, confined worker."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import Self

import msgspec

from harness.errors import HarnessError, UsageError
from harness.runner import box
from harness.runner.budget import Budget as Budget
from harness.runner.child import Child
from harness.runner.launch import Runner
from harness.runner.messages import (
    MAIN_FILE,
    MOST_TEXT,
    Confine,
    Guards,
    Load,
    Outcome,
    Run,
    Trouble,
)
from harness.runner.scratch import ScratchClock, decode_progress
from harness.spec.model import Limits

START_SECONDS = 120
MOST_LINES = 20  # of what is printed
LOAD_SECONDS = 10  # for the submission's top level, or ...
LOAD_SHARE = 2.5  # ... this many times a case's limit, if that is longer
TOTAL_SHARE = 15  # for all the cases together
TORCH_MB = 1024  # a generous guess, for systems where only the watch bounds memory
OUTCOME = msgspec.msgpack.Decoder(Outcome)
GARBLED = Trouble("crash", "sent the grader something that is not a result")


class Sandbox:
    def __init__(
        self, runner: Runner, limits: Limits, device: str = "cpu", budget: Budget | None = None
    ) -> None:
        self.runner = runner
        self.limits = limits
        self.name = MAIN_FILE
        self.memory_mb = limits.memory_mb + TORCH_MB * (1 if device in ("cpu", "meta") else 8)
        self.device = device
        self.budget = budget or Budget()
        self.with_scratch: Load | None = None  # the request, if its scratch code ran in this worker
        self._start()

    def _start(self) -> None:
        self.child = Child(self.runner, "harness.runner.worker")
        try:
            self.guards = self._confine(self.device)
        except BaseException:
            self.close()
            raise
        self.child.spent = self.child.importing = 0  # starting up is free of charge
        self.child.budget = self.budget
        self.in_all = TOTAL_SHARE * self.limits.seconds

    def _confine(self, device: str) -> Guards:
        cpu_seconds = int(START_SECONDS + 2 * TOTAL_SHARE * self.limits.seconds)
        request = Confine(
            device, self.limits.memory_mb, cpu_seconds, self.runner.private, self.runner.user
        )
        replies, trouble = self.child.ask(request, START_SECONDS, setup=True)
        if trouble:
            said = self.child.read(box.PRINTS, 2**16).decode(errors="replace")
            raise HarnessError(f"a worker failed to start: it {trouble.message}\n{said}")
        guards = msgspec.msgpack.decode(next(replies), type=Guards)
        if guards.device_fault:
            raise UsageError(guards.device_fault)
        if self.runner.require_confinement and not guards.confined:
            raise UsageError(f"this system cannot confine submissions: {'; '.join(guards.gaps)}")
        return guards

    def load(self, request: Load) -> Outcome:
        """Run the submission's top level, in a new worker if its scratch code spoils this one."""
        self.name = request.submission.name
        seconds = max(LOAD_SECONDS, LOAD_SHARE * self.limits.seconds)
        self.in_all += seconds
        clock = None if request.skips_all else ScratchClock(self.child)
        loaded = self._ask(request, 1, seconds, is_overrun=clock.is_overrun if clock else None)[0]
        self.in_all = self.child.spent + TOTAL_SHARE * self.limits.seconds
        running = clock.find_running() if clock else None
        self.with_scratch = request if clock and clock.ran else None
        fatal = loaded.trouble and loaded.trouble.fatal
        if self.with_scratch and ((fatal and running is not None) or _lacks_memory(loaded)):
            return self._reload(request, running)
        return loaded

    def _reload(self, request: Load, skipped: int | None) -> Outcome:
        request.skipped.append(skipped)
        self.close()
        self._start()
        return self.load(request)

    def run(
        self,
        cases: Sequence[msgspec.Raw],
        seconds: float | None = None,
        meanwhile: Callable[[], None] | None = None,
    ) -> list[Outcome]:
        """An outcome for each case, up to and including the first that is fatal."""
        outcomes = self._ask(
            Run(list(cases)), len(cases), seconds or self.limits.seconds, meanwhile
        )
        # What scratch code left in memory may be the cause.
        if self.with_scratch and any(map(_lacks_memory, outcomes[-1:])):
            loaded = self._reload(self.with_scratch, None)
            return outcomes if loaded.trouble else self.run(cases, seconds)
        return outcomes

    def _ask(
        self,
        request: Load | Run,
        count: int,
        seconds: float,
        meanwhile: Callable[[], None] | None = None,
        is_overrun: Callable[[float], bool] | None = None,
    ) -> list[Outcome]:
        replies, trouble = self.child.ask(
            request,
            seconds,
            in_all=self.in_all,
            memory_mb=self.memory_mb,
            meanwhile=meanwhile,
            setup=isinstance(request, Load),
            is_overrun=is_overrun,
        )
        outcomes: list[Outcome] = []
        for _, outcome in zip(range(count), _decoded(replies), strict=False):
            outcomes.append(outcome)
            if outcome.trouble and "OSError" in outcome.trouble.types:
                self.child.check_disk()
            if outcome.trouble and outcome.trouble.fatal:
                return outcomes
        if trouble or len(outcomes) < count:
            return [*outcomes[: count - 1], Outcome(trouble=trouble or GARBLED)]
        return outcomes

    def printed(self) -> str:
        text = self.child.read(box.PRINTS, 4 * MOST_TEXT + 4).decode(errors="replace")
        text = text.replace(f"{self.child.box / box.SCRATCH}{os.sep}", "")
        text = text.replace(MAIN_FILE, self.name)
        kept = "".join(text.splitlines(keepends=True)[:MOST_LINES])[:MOST_TEXT]
        return text if kept == text else f"{kept.rstrip()}\n[the rest is cut]"

    def close(self) -> None:
        self.child.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _lacks_memory(outcome: Outcome) -> bool:
    return bool(outcome.trouble and outcome.trouble.kind == "memory")


def _decoded(replies: Iterator[memoryview]) -> Iterator[Outcome]:
    for reply in replies:
        try:
            yield OUTCOME.decode(reply)
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            if not decode_progress(reply):
                yield Outcome(trouble=GARBLED)
