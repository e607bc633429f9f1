"""Aims cases at the paths of a submission that its bank never took. See docs/aiming.md."""

from harness.aiming.goals import Coverage
from harness.grading.case_runner import CaseRun, CaseRunner
from harness.spec.problem import Problem

AIMED = "It passes all the usual cases. The failing call was chosen to try a rare path of your code"


def aim_cases(problem: Problem, seed: int, runner: CaseRunner, runs: list[CaseRun]) -> list[str]:
    """Every case of the `runs` has passed. If an aimed one fails, it is added to its run.

    The first run is that of the visible cases. Returns notes for the learner.
    """
    for run in runs:
        # Hidden cases are aimed in a worker of their own, and no visible one is derived from them.
        coverage = Coverage()
        for result in run.results:
            case = result.bank_case
            coverage.add(
                case, case.size, result.outcome.readings, raises=bool(case.expected.raised)
            )
        if not coverage.list_goals():
            continue
        from harness.aiming.search import Search  # most code is spared its imports

        if finding := Search(problem, seed, runner, run.results).run(coverage):
            run.results += finding.results
            where = f", which line {finding.site.line} decides" if finding.site else ""
            return [f"{AIMED}{where}."] if run is runs[0] else []
    return []
