"""The host's end of an oracle: the confined process that runs a problem's own code."""

import re
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TypeVar

from msgspec import DecodeError, Raw
from msgspec.msgpack import decode
from msgspec.structs import replace

from harness.cache import digest
from harness.cases.values import Value, count_elements
from harness.devices import Device
from harness.errors import HarnessError, ProblemError
from harness.oracle.expected import Expected
from harness.oracle.requests import (
    Check,
    CountCost,
    Derive,
    Draw,
    DrawReply,
    Enter,
    Open,
    OracleReply,
    TraceRight,
)
from harness.protocol import channel
from harness.protocol.messages import Confine, Cost, Outcome, RunError
from harness.protocol.trace import Trace
from harness.sandbox.budget import Budget
from harness.sandbox.child_process import ChildProcess
from harness.sandbox.interpreter import count_cores
from harness.sandbox.launcher import Launcher
from harness.spec.course import list_course_trees, list_import_roots
from harness.spec.model import Tolerance
from harness.spec.problem import Problem
from harness.spec.reference import extract_solution, list_formulas, reference_source

T = TypeVar("T")
ROLE = "harness.oracle.process.main"
SECONDS = 60  # for one case, all its runs included
CPU_SECONDS = 10**6  # one oracle serves a whole batch
MEMORY_MB = 8192
AT_ONCE = 16
MAX_PROCESSES = 4
CONFINED = "a problem's code runs confined, and reads only its course's folder and the libraries"
STARTS_PROCESSES = re.compile("multiprocessing|ProcessPoolExecutor")
NEEDS_FORK = "its reference starts processes, which it can do only on Linux; use WSL2, or Colab"


def start_confined(launcher: Launcher, role: str, problem: Problem) -> ChildProcess:
    """A process for a problem's own code. It can read the course's folder, and change nothing."""
    processes = problem.spec.limits.processes
    if processes and sys.platform != "linux" and STARTS_PROCESSES.search(reference_source(problem)):
        raise ProblemError(f"{problem.id}: {NEEDS_FORK}")  # a spawned one could not import it
    child = ChildProcess(launcher, role, processes)
    try:
        confine = Confine(
            Device.CPU,
            MEMORY_MB,
            CPU_SECONDS,
            launcher.private,
            data=problem.data,
            processes=processes,
        )
        request = Enter(confine, list(map(str, list_course_trees(problem))))
        replies, run_error = child.ask(request, SECONDS, setup=True)
        if run_error:
            fault: str | None = run_error.message
        else:
            fault = decode(next(replies), type=OracleReply).objection
        if fault:
            raise HarnessError(f"the oracle failed to start: it {fault}{_printed(child)}")
    except BaseException:
        child.close()
        raise
    return child


def make_opening(problem: Problem) -> Open:
    roots = list(map(str, list_import_roots(problem)))
    parts = {part.module: extract_solution(part) for part in problem.parts}
    source, formulas = reference_source(problem), list_formulas(problem)
    return Open(source, problem.reference_file, problem.entries, roots, parts, formulas)


def _printed(child: ChildProcess) -> str:
    return f"\n{child.read_text(channel.PRINTS, 2**20)[-2000:]}".rstrip()


class Oracle:
    """Answers questions about one problem's reference. Its process starts on first use."""

    def __init__(
        self, launcher: Launcher, problem: Problem, budget: Budget | None = None, kept_as: str = ""
    ) -> None:
        """With `kept_as`, it may be the process that an earlier command released by that name."""
        self.kept_as = kept_as
        self.label = ""  # of its process, if a resident could keep that
        self.launcher = launcher
        self.budget = budget or launcher.lifetime
        self.problem = problem
        self.child: ChildProcess | None = None
        self.lock = threading.RLock()
        # By the problem's code, whose answers depend on them.
        self.files_read = set(problem.files.values())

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
        many = len(parts) >= 2 * MAX_PROCESSES and self.launcher.forks and not mistake
        answers = self._ask_several(parts) if many else (self._ask(p, Expected) for p in parts)
        return [expected for answer in answers for expected in answer]

    def _ask_several(self, parts: list[Derive]) -> list[list[Expected]]:
        from concurrent.futures import ThreadPoolExecutor
        from queue import SimpleQueue

        count = min(MAX_PROCESSES, count_cores())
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
                free.put(stack.enter_context(closing(Oracle(self.launcher, self.problem))))
            return list(stack.enter_context(ThreadPoolExecutor(count)).map(ask, parts))

    def start(self) -> None:
        """Load the reference now."""
        self._ask(Check([]), OracleReply)

    def trace(self, case: bytes, names: list[str]) -> list[Trace]:
        """A trace of the case by each of these definitions of the reference file."""
        return self._ask(TraceRight(names, Raw(case)), Trace)

    def count(self, case: Raw) -> Cost:
        """What the case costs the reference."""
        (outcome,) = self._ask(CountCost(case), Outcome)
        if outcome.run_error or not outcome.cost:
            error = outcome.run_error or RunError("crash", "gives no count")
            raise self.fault("the reference", error, ", while its cost is counted")
        return outcome.cost

    def check(self, results: list[tuple[str, Raw, list[Value] | None]]) -> list[str | None]:
        """Each check's objection, if it has one. None stands for the reference's own results."""
        answers = self._ask(Check(results), OracleReply) if results else []
        for answer in answers:
            if answer.fault:
                raise self.fault("a check", answer.fault)
        return [answer.objection for answer in answers]

    def draw(self, strategy: str, look_up: Callable[[str], Value], seed: int, tries: int) -> Value:
        """The smallest of `tries` values from an author's strategy, `file.py:function`."""
        from harness.cases.choices import Rejected
        from harness.cases.expressions import BadInputs

        file, _, name = strategy.rpartition(":")
        path = Path(self.problem.spec_file).parent / file
        request = Draw(str(path), name, {}, seed, tries, self.problem.is_numpy)
        (reply,) = self._ask(request, DrawReply)
        if reply.needs:
            arguments = {name: look_up(name) for name in reply.needs}
            (reply,) = self._ask(replace(request, arguments=arguments), DrawReply)
        if reply.fault:
            raise BadInputs(f"{strategy} fails: {reply.fault}")
        if not reply.values:
            raise Rejected
        return min(reply.values, key=lambda value: (count_elements(value), len(repr(value))))

    def fault(self, who: str, run_error: RunError, more: str = "") -> ProblemError:
        line = f":{run_error.frames[-1].line}" if run_error.frames else ""
        what = f"raises {run_error.types[0]}: " if run_error.types else ""
        if "PermissionError" in run_error.types:
            more = f"; {CONFINED}{more}"
        file = self.problem.reference_file
        return ProblemError(f"{file}{line}: {who} {what}{run_error.message}{more}")

    def _ask(self, request: object, shape: type[T]) -> list[T]:
        with self.lock:
            try:
                if self.child is None:
                    self._start()
                return self._exchange(request, shape)
            except BaseException:
                self.close()
                raise

    def _start(self) -> None:
        launcher, problem, opening = self.launcher, self.problem, make_opening(self.problem)
        # Only where a new process costs a whole `import torch`.
        if self.kept_as and not (launcher.forks or problem.data or problem.spec.limits.processes):
            self.label = digest([self.kept_as, opening, launcher.private])
        kept = launcher.resume(self.label) if self.label else None
        self.child = (
            ChildProcess(launcher, ROLE, kept=kept)
            if kept
            else start_confined(launcher, ROLE, problem)
        )
        self.child.budget = self.budget
        if not kept:
            self._open(opening)

    def _open(self, opening: Open) -> None:
        file = self.problem.reference_file
        (answer,) = self._exchange(opening, OracleReply)
        if answer.fault:
            raise self.fault("the reference", answer.fault)
        if answer.objection:
            raise ProblemError(f"{file}: {answer.objection}")

    def _exchange(self, request: object, shape: type[T]) -> list[T]:
        assert self.child
        setup = isinstance(request, Open)
        replies, run_error = self.child.ask(request, SECONDS, memory_mb=MEMORY_MB, setup=setup)
        if run_error:
            raise self.fault("the reference", run_error, _printed(self.child))
        try:
            *answers, read = replies
            self.files_read.update(decode(read, type=list[str]))
            return [decode(answer, type=shape) for answer in answers]
        except (DecodeError, ValueError):
            garbled = RunError("crash", "sent the grader something that is not an answer")
            raise self.fault("the reference", garbled) from None

    def release(self) -> None:
        """As `close`, but a resident may keep it, unless it has read a file that could change."""
        with self.lock:
            if self.child and self.label and not self.files_read:
                self.child.give_back(self.label)
                self.child = None
            self.close()

    def close(self) -> None:
        """End its process, once that has answered. The next request starts another."""
        with self.lock:
            if self.child:
                self.child.close()
                self.child = None
