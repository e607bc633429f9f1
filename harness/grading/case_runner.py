"""Runs a submission on cases, in fresh workers, and compares what comes back."""

import importlib
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field

from msgspec import Struct
from msgspec.structs import replace

from harness.cases.values import Array, Code, leaves
from harness.devices import Device
from harness.grading.comparison import Comparison
from harness.grading.efficiency import judge_costs
from harness.oracle.bank import BankCase
from harness.oracle.client import Oracle
from harness.protocol.messages import Load, Outcome
from harness.sandbox.budget import Budget
from harness.sandbox.launcher import Launcher
from harness.sandbox.worker_client import TOTAL_SHARE, WorkerClient
from harness.spec.model import Limits
from harness.spec.signature import names_in

# The seconds in which a warm worker gets its cases. Beside a thread that imports it would take
# three times as long, since each system call then waits for the GIL.
HEAD_START = 0.008


class CaseResult(Struct):
    bank_case: BankCase
    outcome: Outcome
    comparison: Comparison
    printed: str = ""  # known only for a worker's last case


class CaseRun(Struct):
    """The results of running some cases in order."""

    loaded: Outcome  # of the submission's top level
    printed: str  # by the top level
    results: list[CaseResult] = []
    skipped: list[BankCase] = []  # after a fatal case of their group

    @property
    def passed(self) -> bool:
        is_whole = not (self.loaded.run_error or self.skipped)
        return is_whole and all(result.comparison.passed for result in self.results)


@dataclass
class CaseRunner:
    launcher: Launcher
    oracle: Oracle
    limits: Limits
    device: Device
    load: Load
    budget: Budget
    data: dict[str, str]  # the problem's
    staff: Load | None = None  # the earlier parts that take the place of the submission's
    kept: WorkerClient | None = field(default=None, init=False)  # see `run_cases`

    def start_worker(self) -> WorkerClient:
        workdir = self.load.submission.workdir
        data = {workdir + name: path for name, path in self.data.items()}
        # The staff's parts find the data by the same paths.
        staff = self.staff and replace(
            self.staff, submission=replace(self.staff.submission, workdir=workdir)
        )
        return WorkerClient(
            self.launcher,
            self.limits,
            self.device,
            self.budget,
            data,
            staff,
            kernels=self.load.kernels,
        )

    @contextmanager
    def take_worker(self) -> Iterator[WorkerClient | None]:
        """The kept worker, or else a new one. None if the submission fails to load there."""
        kept, self.kept = self.kept, None
        with closing(kept or self.start_worker()) as worker:
            load = replace(self.load, watch="never")  # only a search reads the conditions
            yield worker if kept or not worker.load(load).run_error else None

    def close(self) -> None:
        if self.kept:
            self.kept.close()
            self.kept = None

    def run_cases(self, bank_cases: Sequence[BankCase], keep: bool = False) -> CaseRun:
        """Always in a new worker. A fatal case ends its group, and the others go on in another.

        With `keep`, the last worker waits for `take_worker` or `close`. That saves a process,
        which takes a whole `import torch` where workers are spawned.
        """
        if keep:
            self.close()
        preparing = threading.Timer(HEAD_START, self._prepare_comparing, [bank_cases])
        preparing.start()
        try:
            return self._run_cases(bank_cases, keep)
        finally:
            preparing.cancel()
            preparing.join()

    def _prepare_comparing(self, bank_cases: Sequence[BankCase]) -> None:
        """Loading NumPy and the targets, or an oracle for checks, can take as long as the run."""
        with suppress(Exception):  # comparing will meet the same error, and report it
            importlib.import_module("harness.grading.compare")
            if any(each.check and not each.targets for each in bank_cases):
                self.oracle.start()
            for each in bank_cases:
                each.prepare()

    def _run_cases(self, bank_cases: Sequence[BankCase], keep: bool) -> CaseRun:
        case_run, pending, seconds = None, list(bank_cases), self.limits.seconds
        left = TOTAL_SHARE * self.limits.seconds
        while case_run is None or (pending and min(left, self.budget.left) > 0):
            with ExitStack() as cleanup:
                worker = cleanup.enter_context(closing(self.start_worker()))
                loaded = worker.load(self.load)
                left += worker.child.spent  # loading has a limit of its own
                case_run = case_run or CaseRun(loaded, worker.printed())
                cases = [bank_case.raw for bank_case in pending]
                outcomes = [] if loaded.run_error else worker.run(cases, seconds)
                printed = worker.printed()
                left -= worker.child.spent
                if keep and outcomes and not outcomes[-1].fatal:
                    worker.renew_time()
                    self.kept = worker
                    cleanup.pop_all()
            if not outcomes:
                break
            case_run.results += self.compare_all(pending, outcomes)
            case_run.results[-1].printed = printed
            group, run_error = pending[len(outcomes) - 1].credited_to, outcomes[-1].run_error
            rest = pending[len(outcomes) :]
            case_run.skipped += [each for each in rest if each.credited_to == group]
            pending = [each for each in rest if each.credited_to != group]
            # Code that hangs from the start should not cost the full limit for every group.
            if run_error and run_error.kind == "timeout" and len(outcomes) == 1:
                seconds = max(self.limits.seconds / 4, min(self.limits.seconds, 1))
        case_run.skipped += pending
        return case_run

    def compare_all(self, cases: list[BankCase], outcomes: list[Outcome]) -> list[CaseResult]:
        from harness.grading.compare import compare

        has_values, results = self.device.has_values, []
        for case, outcome in zip(cases, map(BankCase.complete, cases, outcomes), strict=False):
            found = compare(case.expected, outcome, values=has_values and not case.check)
            if case.check or self.device is not Device.CPU:
                found = self._judge_placement(case, outcome, found)
            results.append(CaseResult(case, outcome, found))
        # A check is given only values that have the right types and shapes.
        due = [each for each in results if each.bank_case.check and each.comparison.passed]
        if due:
            from harness.oracle.checking import find_objections

            objections = find_objections(self.oracle, [(e.bank_case, e.outcome) for e in due])
            for result, objection in zip(due, objections, strict=True):
                if objection:
                    result.comparison = Comparison("check", objection)
        judge_costs(results)
        return results

    def _judge_placement(self, case: BankCase, outcome: Outcome, found: Comparison) -> Comparison:
        from harness.grading.compare import find_misplaced

        if self.device is Device.CPU:  # a check must not be handed a tensor with no values
            return (find_misplaced(outcome, 0, self.device) if found.passed else None) or found
        if found.kind == "error":
            return found
        return find_misplaced(outcome, _first_step_on_device(case), self.device) or found


def _first_step_on_device(bank_case: BankCase) -> int:
    """Until a step is given a tensor or the device, its result may lie anywhere."""
    case = bank_case.case
    placed = {"device"} | {
        name
        for name, value in case.inputs.items()
        for _, leaf in leaves(value)
        if isinstance(leaf, Array) or (isinstance(leaf, Code) and "device" in leaf.source)
    }
    steps = (i for i, step in enumerate(case.steps) if placed.intersection(names_in(step.code)))
    return next(steps, len(case.steps))
