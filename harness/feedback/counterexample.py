"""Finds a small failing call, and makes sure that it fails in a fresh process."""

from dataclasses import dataclass, field

from harness.cases.case import Case
from harness.errors import ProblemError
from harness.grading.case_runner import CaseResult, CaseRunner
from harness.grading.comparison import Comparison
from harness.oracle.bank import BankCase
from harness.spec.problem import Problem

SHRINK_CALLS = 60
SHRINK_ELEMENTS = 400_000  # over all those calls, so that large cases get fewer
OPERATION = 100  # a torch call counts as so many elements
HISTORY_REPLAYS = 24
CLEAR_EXCESS = 100  # an error this far beyond its allowance cannot be taken for rounding


@dataclass(frozen=True)
class Counterexample:
    result: CaseResult
    earlier: list[BankCase] = field(default_factory=list)
    repeats: bool = True


def find(
    runner: CaseRunner, failing: list[CaseResult], ran: list[CaseResult], problem: Problem | None
) -> Counterexample:
    """Picks one of the `failing` results, and shrinks its case if the `problem` is given.

    `ran` is every case that ran, in order.
    """
    first = pick_clearest(failing)
    if first.outcome.fatal or runner.budget.left <= 0:
        return Counterexample(first)
    # A check's verdict on one call is statistical, so a smaller case only weakens it.
    if problem and first.bank_case.choices is not None and not first.bank_case.check:
        smaller = _shrink(runner, problem, first, min(CLEAR_EXCESS, first.comparison.excess))
        if smaller and (found := _replay(runner, [], smaller, first.comparison)):
            return found
    if found := _replay(runner, [], first.bank_case, first.comparison):
        return found
    place = next(index for index, each in enumerate(ran) if each is first)
    return _find_earlier_calls(runner, [each.bank_case for each in ran[:place]], first)


def pick_clearest(failing: list[CaseResult]) -> CaseResult:
    """The smallest case whose error is plain to see."""
    clear = min(CLEAR_EXCESS, max(each.comparison.excess for each in failing))
    candidates = [each for each in failing if each.comparison.excess >= clear]
    return min(candidates, key=lambda each: (each.bank_case.choices is None, each.bank_case.size))


def _fails_alike(comparison: Comparison, original: Comparison) -> bool:
    if (error := comparison.run_error) and original.run_error:
        return error.types == original.run_error.types and not error.fatal
    return comparison.kind == original.kind


def _replay(
    runner: CaseRunner, earlier: list[BankCase], bank_case: BankCase, like: Comparison
) -> Counterexample | None:
    case_run = runner.run_cases([*earlier, bank_case], keep=True)  # to trace in
    last = case_run.results[-1] if case_run.results else None
    if last and last.bank_case is bank_case and _fails_alike(last.comparison, like):
        return Counterexample(last, earlier)
    return None


def _find_earlier_calls(
    runner: CaseRunner, earlier: list[BankCase], first: CaseResult
) -> Counterexample:
    """For a case that fails only after other calls: drops as many of those as possible."""
    best = _replay(runner, earlier, first.bank_case, first.comparison)
    if best is None:
        return Counterexample(first, repeats=runner.budget.left <= 0)  # no time to find out
    chunk, at = max(1, len(earlier) // 2), 0
    for _ in range(HISTORY_REPLAYS):
        if len(best.earlier) <= 1 or (at >= len(best.earlier) and chunk == 1):
            break
        if at >= len(best.earlier) or chunk >= len(best.earlier):
            chunk, at = max(1, min(chunk, len(best.earlier)) // 2), 0
        fewer = best.earlier[:at] + best.earlier[at + chunk :]
        if found := _replay(runner, fewer, first.bank_case, first.comparison):
            best = found
        else:
            at += chunk
    return best


def _shrink(
    runner: CaseRunner, problem: Problem, first: CaseResult, clear: float
) -> BankCase | None:
    """A simpler case that fails in the same way, by at least `clear` times its allowance."""
    from harness.cases.choices import Choices, Rejected
    from harness.cases.edges import find_edges
    from harness.cases.expressions import BadInputs
    from harness.cases.strategy import Drawn, GroupStrategy
    from harness.internals.hypothesis import Pick, shrink
    from harness.oracle.bank_cases import derive_bank_cases

    start = first.bank_case
    # Widened, since an aimed case may be larger than its group's own.
    strategy = GroupStrategy(problem, start.group, runner.oracle.draw, widened=True)
    edges = set(find_edges(problem, start.group, start.case))
    tried: dict[bytes, BankCase | None] = {}  # None for a case that passes
    failing: dict[tuple[int, ...], BankCase] = {}
    elements, alive = 0, True

    def attempt(case: Case) -> BankCase | None:
        nonlocal elements, alive
        assert worker
        if not set(find_edges(problem, start.group, case)) <= edges:
            return None  # it could fail there for another reason
        try:
            (smaller,) = derive_bank_cases(problem, [Drawn(start.group, case, [])], runner.oracle)
        except ProblemError:  # `validate` reports such corners; the verdict does not rest on them
            return None
        elements += smaller.size + OPERATION * smaller.expected.operations
        if smaller.expected.tie or smaller.expected.used > 1 or smaller.size > start.size:
            return None
        (result,) = runner.compare_all([smaller], worker.run([smaller.raw]))
        found, alive = result.comparison, not result.outcome.fatal
        return smaller if _fails_alike(found, first.comparison) and found.excess >= clear else None

    def fails(pick: Pick) -> bool | None:
        try:
            case = strategy.draw(choices := Choices(pick))
        except (Rejected, BadInputs):
            return False
        if choices.sequence == start.choices:
            return True
        if (key := bytes(case.encode())) not in tried:
            if len(tried) >= SHRINK_CALLS or elements > SHRINK_ELEMENTS or not alive:
                return None
            tried[key] = attempt(case)
        if found := tried[key]:
            failing[tuple(choices.sequence)] = found
        return found is not None

    with runner.take_worker() as worker:
        return failing.get(tuple(shrink(start.choices or [], fails))) if worker else None
