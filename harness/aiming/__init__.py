"""Aims cases at the paths of a submission that its bank never took. See docs/aiming.md."""

from typing import TYPE_CHECKING

from harness.aiming.goals import Coverage
from harness.grading.case_runner import CaseResult, CaseRunner
from harness.spec.problem import Problem

if TYPE_CHECKING:
    from harness.aiming.search import Finding


def aim_cases(
    problem: Problem, seed: int, runner: CaseRunner, passed: list[CaseResult]
) -> "Finding | None":
    """Looks for a failing case in the groups of the `passed` ones, in a worker of its own."""
    coverage = Coverage()
    for result in passed:
        case, readings = result.bank_case, result.outcome.readings
        coverage.add(case, case.size, readings, raises=bool(case.expected.raised))
    if not coverage.list_goals():
        return None
    from harness.aiming.search import Search  # most code is spared its imports

    return Search(problem, seed, runner, passed).run(coverage)
