"""The judge's end of the oracle."""

import threading
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Self, TypeVar

import msgspec
from msgspec import Raw

from harness.cases.values import Value
from harness.errors import HarnessError, ProblemError
from harness.judge.expected import Check, Checked, Derive, Expected, Open
from harness.runner import box
from harness.runner.child import Child
from harness.runner.interpreter import cores
from harness.runner.launch import Runner
from harness.runner.messages import Trouble
from harness.spec.model import Tolerance
from harness.spec.problem import Problem
from harness.spec.reference import reference_source

T = TypeVar("T")
SECONDS = 60  # for one case, all its runs included
MEMORY_MB = 8192
AT_ONCE = 16
MOST_PROCESSES = 4


class Oracle:
    """Its process starts on first use."""

    def __init__(self, runner: Runner, problem: Problem) -> None:
        self.runner = runner
        self.problem = problem
        self.child: Child | None = None
        self.lock = threading.Lock()

    def derive(
        self, cases: Sequence[tuple[Raw, Tolerance | None]], mistake: str | None = None
    ) -> list[Expected]:
        """What the reference, or one of the known mistakes, gives on each case."""
        name = mistake or self.problem.entry
        parts = [
            Derive(name, list(cases[at : at + AT_ONCE]), bool(mistake))
            for at in range(0, len(cases), AT_ONCE)
        ]
        # A whole bank is shared among several processes, where starting one is cheap.
        many = len(parts) >= 2 * MOST_PROCESSES and self.runner.link and not mistake
        answers = self._shared(parts) if many else (self._ask(part, Expected) for part in parts)
        return [expected for answer in answers for expected in answer]

    def _shared(self, parts: list[Derive]) -> list[list[Expected]]:
        from concurrent.futures import ThreadPoolExecutor
        from queue import SimpleQueue

        count = min(MOST_PROCESSES, cores())
        free: SimpleQueue[Oracle] = SimpleQueue()

        def ask(part: Derive) -> list[Expected]:
            oracle = free.get()
            try:
                return oracle._ask(part, Expected)
            finally:
                free.put(oracle)

        with ExitStack() as stack:
            free.put(self)
            for _ in range(count - 1):
                free.put(stack.enter_context(Oracle(self.runner, self.problem)))
            return list(stack.enter_context(ThreadPoolExecutor(count)).map(ask, parts))

    def check(self, results: list[tuple[str, Raw, list[Value]]]) -> list[str | None]:
        """Each check's objection, if it has one."""
        answers = self._ask(Check(results), Checked) if results else []
        for answer in answers:
            if answer.fault:
                raise self.fault("a check", answer.fault)
        return [answer.objection for answer in answers]

    def fault(self, who: str, trouble: Trouble, more: str = "") -> ProblemError:
        line = f":{trouble.frames[-1].line}" if trouble.frames else ""
        what = f"raises {trouble.types[0]}: " if trouble.types else ""
        return ProblemError(
            f"{self.problem.reference_file}{line}: {who} {what}{trouble.message}{more}"
        )

    def _ask(self, request: object, shape: type[T]) -> list[T]:
        with self.lock:
            try:
                if self.child is None:
                    self.child = Child(self.runner, "harness.judge.oracle_process")
                    self._open()
                return self._exchange(request, shape)
            except BaseException:
                self.close()
                raise

    def _open(self) -> None:
        assert self.child
        if trouble := self.child.ask(Check([]), SECONDS)[
            1
        ]:  # before the reference has a part in it
            raise HarnessError(f"the oracle failed to start: it {trouble.message}{self._printed()}")
        file = self.problem.reference_file
        request = Open(reference_source(self.problem), file, self.problem.entry)
        (answer,) = self._exchange(request, Checked)
        if answer.fault:
            raise self.fault("the reference", answer.fault)
        if answer.objection:
            raise ProblemError(f"{file}: {answer.objection}")

    def _exchange(self, request: object, shape: type[T]) -> list[T]:
        assert self.child
        setup = isinstance(request, Open)
        replies, trouble = self.child.ask(request, SECONDS, memory_mb=MEMORY_MB, setup=setup)
        if trouble:
            raise self.fault("the reference", trouble, self._printed())
        return [msgspec.msgpack.decode(reply, type=shape) for reply in replies]

    def _printed(self) -> str:
        assert self.child
        return f"\n{self.child.read(box.PRINTS, 2**20).decode(errors='replace')[-2000:]}".rstrip()

    def close(self) -> None:
        if self.child:
            self.child.close()
            self.child = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
