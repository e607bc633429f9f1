"""A submission in a fresh, confined worker."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Self

import msgspec

from harness.errors import HarnessError, TryAgain, UsageError
from harness.runner import box
from harness.runner.child import Child
from harness.runner.interpreter import SLOW_MODULES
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
from harness.spec.model import Limits

START_SECONDS = 120
MOST_LINES = 20  # of what is printed
LOAD_SHARE = 2.5  # of a case's time, for the submission's top level
TOTAL_SHARE = 15  # for all the cases together
TORCH_MB = 1024  # a generous guess, for systems where only the watch bounds memory
OUTCOME = msgspec.msgpack.Decoder(Outcome)
GARBLED = Trouble("crash", "sent the grader something that is not a result")


class Sandbox:
    def __init__(self, runner: Runner, limits: Limits, device: str = "cpu") -> None:
        self.runner = runner
        self.limits = limits
        self.name = MAIN_FILE
        self.memory_mb = limits.memory_mb + TORCH_MB * (1 if device in ("cpu", "meta") else 8)
        if device == "meta":
            runner.wanted.add("torch._dynamo")
        self.preloaded = runner.wanted.issuperset(SLOW_MODULES)
        self.child = Child(runner, "harness.runner.worker")
        try:
            self.guards = self._confine(device)
        except BaseException:
            self.close()
            raise
        self.child.spent = 0

    def _confine(self, device: str) -> Guards:
        cpu_seconds = int(START_SECONDS + 2 * TOTAL_SHARE * self.limits.seconds)
        request = Confine(
            device, self.limits.memory_mb, cpu_seconds, self.runner.private, self.runner.user
        )
        replies, trouble = self.child.ask(request, START_SECONDS)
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
        """Run the submission's top level."""
        self.name = request.submission.name
        return self._ask(request, 1, LOAD_SHARE * self.limits.seconds)[0]

    def run(
        self,
        cases: Sequence[msgspec.Raw],
        seconds: float | None = None,
        meanwhile: Callable[[], None] | None = None,
    ) -> list[Outcome]:
        """An outcome for each case, up to and including the first that is fatal."""
        return self._ask(Run(list(cases)), len(cases), seconds or self.limits.seconds, meanwhile)

    def _ask(
        self,
        request: Load | Run,
        count: int,
        seconds: float,
        meanwhile: Callable[[], None] | None = None,
    ) -> list[Outcome]:
        in_all = TOTAL_SHARE * self.limits.seconds
        replies, trouble = self.child.ask(
            request, seconds, in_all=in_all, memory_mb=self.memory_mb, meanwhile=meanwhile
        )
        if trouble and trouble.kind == "timeout":
            self._excuse_slow_import()
        outcomes: list[Outcome] = []
        for _, outcome in zip(range(count), _decoded(replies), strict=False):
            outcomes.append(outcome)
            self.runner.wanted |= set(outcome.imported) & set(SLOW_MODULES)
            if outcome.trouble and "OSError" in outcome.trouble.types:
                self.child.check_disk()
            if outcome.trouble and outcome.trouble.fatal:
                return outcomes
        if trouble or len(outcomes) < count:
            return [*outcomes[: count - 1], Outcome(trouble=trouble or GARBLED)]
        return outcomes

    def _excuse_slow_import(self) -> None:
        """Without compiled bytecode, torch's lazy parts can take longer than a case may."""
        trace = self.child.read(box.TRACE, 2**16)
        importing = b"<frozen importlib" in trace and re.search(rb"/(torch|sympy)/", trace)
        if importing and self.runner.link and not self.preloaded:
            self.runner.wanted.update(SLOW_MODULES)
            raise TryAgain("a worker ran out of time while torch was loading a part of itself")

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


def _decoded(replies: Iterator[memoryview]) -> Iterator[Outcome]:
    for reply in replies:
        try:
            yield OUTCOME.decode(reply)
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            yield Outcome(trouble=GARBLED)
