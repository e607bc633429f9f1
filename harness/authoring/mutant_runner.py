"""Finds which of many altered references pass a bank, far more cheaply than by grading them."""

from collections import Counter
from contextlib import closing

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from harness.errors import ProblemError
from harness.oracle.bank import BankCase
from harness.oracle.client import make_opening, start_confined
from harness.oracle.requests import Open
from harness.sandbox.child_process import ChildProcess
from harness.sandbox.worker_client import TORCH_MB
from harness.service.problem_grader import ProblemGrader

ROLE = "harness.authoring.mutant_process"
PATIENCE = 20  # times the reference's slowest case, after which a source counts as hanging
MIN_SECONDS = 0.5
FIRST_SECONDS = 60


class LoadBank(Struct, tag=True):
    """Answered with the reference's own `MutantResult`."""

    reference: Open
    bank_cases: list[BankCase]


class TrySources(Struct, tag=True):
    sources: list[str]


class MutantResult(Struct):
    passed: bool
    slowest: float = 0.0  # seconds for one case


def try_sources(grader: ProblemGrader, sources: list[str]) -> list[bool]:
    """Whether each source passes every case. One that hangs or crashes does not."""
    problem = grader.problem
    cases = [each for each in grader.bank.cases if not each.is_efficiency]
    opening = replace(make_opening(problem), formulas=[], kernels=problem.is_triton)
    load = LoadBank(opening, interleave_groups(cases))
    memory_mb = problem.spec.limits.memory_mb + TORCH_MB
    passed: list[bool] = []
    while len(passed) < len(sources):
        with closing(start_confined(grader.launcher, ROLE, problem)) as child:
            own, _ = _ask(child, load, FIRST_SECONDS, memory_mb)
            if not (own and own[0].passed):
                raise ProblemError(f"{problem.reference_file}: the reference fails its own cases")
            seconds = max(MIN_SECONDS, PATIENCE * own[0].slowest)
            results, stopped = _ask(child, TrySources(sources[len(passed) :]), seconds, memory_mb)
        passed += [result.passed for result in results] + [False] * stopped
    return passed[: len(sources)]


def _ask(
    child: ChildProcess, request: object, seconds: float, memory_mb: int
) -> tuple[list[MutantResult], bool]:
    setup = isinstance(request, LoadBank)
    replies, run_error = child.ask(request, seconds, memory_mb=memory_mb, setup=setup)
    results = [msgspec.msgpack.decode(reply, type=MutantResult) for reply in replies if reply]
    return results, bool(run_error)


def interleave_groups(bank_cases: list[BankCase]) -> list[BankCase]:
    """Each group's smallest case, then each one's next, and so on."""
    taken: Counter[str] = Counter()

    def turn(bank_case: BankCase) -> int:
        taken[bank_case.group] += 1
        return taken[bank_case.group]

    return sorted(bank_cases, key=turn)
