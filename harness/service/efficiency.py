"""Runs the efficiency groups, which only a right answer earns."""

import dataclasses

from msgspec.structs import replace

from harness.grading.case_runner import CaseResult, CaseRun, CaseRunner
from harness.grading.symptoms import group_failures
from harness.oracle.bank import Bank

NOT_YET = "The efficiency groups count only once the answer is right."


def run_efficiency_groups(bank: Bank, runner: CaseRunner, runs: list[CaseRun]) -> list[str]:
    """Adds their results to the `runs`, of which the first is the visible one. Returns notes.

    They run in a worker of their own, whose code has no hooks on its conditions and no history.
    """
    cases = [each for each in bank.cases if each.is_efficiency and each.runs_on(runner.device)]
    if not cases or runs[0].loaded.run_error:
        return []
    runner.budget.activity.stage = "Counting the cost"
    runner = dataclasses.replace(runner, load=replace(runner.load, watch="never"))
    hidden = CaseRun(runs[0].loaded, "")
    runs.append(hidden)
    for run in (runs[0], hidden):
        own = [each for each in cases if bank.groups[each.group].hidden == (run is hidden)]
        if own and _is_right(bank, runs):
            counted = runner.run_cases(own)
            run.results += (replace(each, printed="") for each in counted.results)
            run.skipped += counted.skipped
        else:
            run.skipped += own
    if _is_right(bank, runs):
        return []
    for run in runs:  # one of these cases may have been the first to show a wrong result
        run.skipped += (each.bank_case for each in run.results if _is_efficient(each))
        run.results = [each for each in run.results if not _is_efficient(each)]
    return [NOT_YET]


def _is_right(bank: Bank, runs: list[CaseRun]) -> bool:
    """An edge costs only its own credit, and so does a cost that is too high."""
    failures = group_failures([result for run in runs for result in run.results])
    return all(
        bank.groups[name].is_edge or all(map(_is_only_costly, failing))
        for name, failing in failures.items()
    )


def _is_efficient(result: CaseResult) -> bool:
    return result.bank_case.is_efficiency and result.comparison.passed


def _is_only_costly(failed: CaseResult) -> bool:
    error = failed.comparison.run_error
    runs_short = error and error.kind in ("timeout", "memory") and failed.bank_case.is_efficiency
    return failed.comparison.kind == "cost" or bool(runs_short)
