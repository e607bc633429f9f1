"""Judges what a submission gave on aimed cases.

A tolerance takes the oracle a dozen runs of the reference. So each case is first screened against
a single run, and only one that strays from that is judged as a bank's case is.
"""

from harness.cases.strategy import Drawn
from harness.grading.case_runner import CaseResult, CaseRunner
from harness.oracle.bank import BankCase
from harness.oracle.bank_cases import attempt_bank_cases
from harness.oracle.unusual import derive_unusual_cases, select_finite
from harness.protocol.messages import Outcome
from harness.spec.problem import Problem

SCREEN = 2.0**-14  # of a tensor's largest magnitude
MAX_JUDGED = 10  # at one time, the worst first

Probe = tuple[Drawn, Outcome]


def judge(problem: Problem, runner: CaseRunner, probes: dict[int, Probe]) -> dict[int, CaseResult]:
    """The results, under their probes' numbers. A case that proves unfit to judge has none."""

    def compare(numbers: list[int], cases: dict[int, BankCase]) -> dict[int, CaseResult]:
        fit = {numbers[at]: case for at, case in cases.items() if case.runs_on(runner.device)}
        results = runner.compare_all(list(fit.values()), [probes[number][1] for number in fit])
        return dict(zip(fit, results, strict=True))

    drawn = [each for each, _ in probes.values()]
    screens = select_finite(attempt_bank_cases(problem, drawn, runner.oracle, SCREEN))
    results = compare(list(probes), screens)
    straying = {
        n: results.pop(n) for n, each in list(results.items()) if not each.comparison.passed
    }
    suspects = sorted(straying, key=lambda n: -straying[n].comparison.excess)[:MAX_JUDGED]
    judged = derive_unusual_cases(problem, [probes[n][0] for n in suspects], runner.oracle)
    return results | compare(suspects, judged)
