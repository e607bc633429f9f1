"""Finds which of many altered references a bank lets through, far more cheaply than grading."""

from collections import Counter
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from harness.errors import ProblemError
from harness.grading.grader import Grader
from harness.judge.bank import Entry
from harness.judge.oracle import start_confined
from harness.judge.requests import Open
from harness.runner.child import Child
from harness.runner.sandbox import TORCH_MB
from harness.spec.reference import reference_source

PATIENCE = 20  # times the reference's slowest case, after which a source counts as hanging
LEAST_SECONDS = 0.5
FIRST_SECONDS = 60


class Fill(Struct, tag=True):
    """Answered with the reference's own `Fate`."""

    reference: Open
    entries: list[Entry]


class Sift(Struct, tag=True):
    sources: list[str]


class Fate(Struct):
    passed: bool
    slowest: float = 0.0  # seconds for one case


def passing(grader: Grader, sources: Sequence[str]) -> list[bool]:
    """Whether each source passes every case. One that hangs or crashes does not."""
    problem = grader.problem
    reference = Open(reference_source(problem), problem.reference_file, problem.entry)
    fill = Fill(reference, in_turns(grader.bank.entries))
    memory_mb = problem.spec.limits.memory_mb + TORCH_MB
    passed: list[bool] = []
    while len(passed) < len(sources):
        with start_confined(grader.runner, "harness.authoring.sieve_process", problem) as child:
            own, _ = _ask(child, fill, FIRST_SECONDS, memory_mb)
            if not (own and own[0].passed):
                raise ProblemError(f"{problem.reference_file}: the reference fails its own cases")
            seconds = max(LEAST_SECONDS, PATIENCE * own[0].slowest)
            fates, stopped = _ask(child, Sift(list(sources[len(passed) :])), seconds, memory_mb)
        passed += [fate.passed for fate in fates] + [False] * stopped
    return passed[: len(sources)]


def _ask(child: Child, request: object, seconds: float, memory_mb: int) -> tuple[list[Fate], bool]:
    setup = isinstance(request, Fill)
    replies, trouble = child.ask(request, seconds, memory_mb=memory_mb, setup=setup)
    return [msgspec.msgpack.decode(reply, type=Fate) for reply in replies if reply], bool(trouble)


def in_turns(entries: list[Entry]) -> list[Entry]:
    """Each group's smallest case, then each one's next, and so on."""
    taken: Counter[str] = Counter()

    def turn(entry: Entry) -> int:
        taken[entry.group] += 1
        return taken[entry.group]

    return sorted(entries, key=turn)
