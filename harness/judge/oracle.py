"""The judge's end of the oracle."""

import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Self, TypeVar

from msgspec import DecodeError, Raw
from msgspec.msgpack import decode
from msgspec.structs import replace

from harness.cases.values import Value, size_of
from harness.errors import HarnessError, ProblemError
from harness.judge.expected import Expected
from harness.judge.requests import Answer, Check, Derive, Draw, Drew, Enter, Open
from harness.runner import box
from harness.runner.child import Child
from harness.runner.interpreter import cores
from harness.runner.launch import Runner
from harness.runner.messages import Confine, Trouble
from harness.spec.catalogue import course_trees
from harness.spec.model import Tolerance
from harness.spec.problem import Problem
from harness.spec.reference import reference_source

T = TypeVar("T")
ROLE = "harness.judge.oracle_process"
SECONDS = 60  # for one case, all its runs included
CPU_SECONDS = 10**6  # one oracle serves a whole batch
MEMORY_MB = 8192
AT_ONCE = 16
MOST_PROCESSES = 4
CONFINED = "a problem's code runs confined, and reads only its course's folder and the libraries"


def start_confined(runner: Runner, role: str, problem: Problem) -> Child:
    """A process for a problem's own code. It can read the course's folder, and change nothing."""
    child = Child(runner, role)
    try:
        confine = Confine("cpu", MEMORY_MB, CPU_SECONDS, runner.private)
        request = Enter(confine, list(map(str, course_trees(problem))))
        replies, trouble = child.ask(request, SECONDS, setup=True)
        if fault := trouble.message if trouble else decode(next(replies), type=Answer).objection:
            raise HarnessError(f"the oracle failed to start: it {fault}{_printed(child)}")
    except BaseException:
        child.close()
        raise
    return child


def _printed(child: Child) -> str:
    return f"\n{child.read(box.PRINTS, 2**20).decode(errors='replace')[-2000:]}".rstrip()


class Oracle:
    """Its process starts on first use."""

    def __init__(self, runner: Runner, problem: Problem) -> None:
        self.runner = runner
        self.problem = problem
        self.child: Child | None = None
        self.lock = threading.Lock()
        self.files_read: set[str] = set()  # by the problem's code, which its answers depend on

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
                self.files_read |= oracle.files_read
                free.put(oracle)

        with ExitStack() as stack:
            free.put(self)
            for _ in range(count - 1):
                free.put(stack.enter_context(Oracle(self.runner, self.problem)))
            return list(stack.enter_context(ThreadPoolExecutor(count)).map(ask, parts))

    def check(self, results: Sequence[tuple[str, Raw, list[Value] | None]]) -> list[str | None]:
        """Each check's objection, if it has one. None stands for the reference's own results."""
        answers = self._ask(Check(list(results)), Answer) if results else []
        for answer in answers:
            if answer.fault:
                raise self.fault("a check", answer.fault)
        return [answer.objection for answer in answers]

    def draw(self, strategy: str, look_up: Callable[[str], Value], seed: int, tries: int) -> Value:
        """The smallest of `tries` values from an author's strategy, `file.py:function`."""
        from harness.cases.expressions import BadInputs
        from harness.cases.strategy import Unsatisfied

        file, _, name = strategy.rpartition(":")
        request = Draw(str(Path(self.problem.spec_file).parent / file), name, {}, seed, tries)
        (drew,) = self._ask(request, Drew)
        if drew.needs:
            arguments = {name: look_up(name) for name in drew.needs}
            (drew,) = self._ask(replace(request, arguments=arguments), Drew)
        if drew.fault:
            raise BadInputs(f"{strategy} fails: {drew.fault}")
        if not drew.values:
            raise Unsatisfied
        return min(drew.values, key=lambda value: (size_of(value), len(repr(value))))

    def fault(self, who: str, trouble: Trouble, more: str = "") -> ProblemError:
        line = f":{trouble.frames[-1].line}" if trouble.frames else ""
        what = f"raises {trouble.types[0]}: " if trouble.types else ""
        if "PermissionError" in trouble.types:
            more = f"; {CONFINED}{more}"
        return ProblemError(
            f"{self.problem.reference_file}{line}: {who} {what}{trouble.message}{more}"
        )

    def _ask(self, request: object, shape: type[T]) -> list[T]:
        with self.lock:
            try:
                if self.child is None:
                    self.child = start_confined(self.runner, ROLE, self.problem)
                    self._open()
                return self._exchange(request, shape)
            except BaseException:
                self.close()
                raise

    def _open(self) -> None:
        file = self.problem.reference_file
        request = Open(reference_source(self.problem), file, self.problem.entry)
        (answer,) = self._exchange(request, Answer)
        if answer.fault:
            raise self.fault("the reference", answer.fault)
        if answer.objection:
            raise ProblemError(f"{file}: {answer.objection}")

    def _exchange(self, request: object, shape: type[T]) -> list[T]:
        assert self.child
        setup = isinstance(request, Open)
        replies, trouble = self.child.ask(request, SECONDS, memory_mb=MEMORY_MB, setup=setup)
        if trouble:
            raise self.fault("the reference", trouble, _printed(self.child))
        try:
            *answers, read = replies
            self.files_read.update(decode(read, type=list[str]))
            return [decode(answer, type=shape) for answer in answers]
        except (DecodeError, ValueError):
            garbled = Trouble("crash", "sent the grader something that is not an answer")
            raise self.fault("the reference", garbled) from None

    def close(self) -> None:
        if self.child:
            self.child.close()
            self.child = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
