"""From compared cases to a verdict and a score. Nothing here runs any code."""

import math
from collections import Counter
from typing import NamedTuple

from harness.grading.case_runner import CaseRun
from harness.grading.comparison import Comparison
from harness.grading.result import GroupResult, Verdict
from harness.grading.symptoms import group_failures, list_symptoms
from harness.oracle.bank import GroupInfo

# By the kind of error that stopped a run.
VERDICTS: dict[str, Verdict] = {
    "missing": "not-found",
    "forbidden": "forbidden",
    "timeout": "timeout",
    "memory": "memory-limit",
    "crash": "error",
    "raised": "error",
}


class Score(NamedTuple):
    verdict: Verdict
    points: float  # from 0 to 1
    groups: list[GroupResult]
    margin: float | None = None
    withheld: bool = False  # some groups pass, but they earn nothing without a group of values


def score_runs(infos: dict[str, GroupInfo], runs: list[CaseRun]) -> Score:
    """The first run is that of the visible cases."""
    if error := runs[0].loaded.run_error:
        return Score(VERDICTS[error.kind], 0.0, [])
    groups = _count_groups(infos, runs)
    verdict: Verdict = "pass"
    if symptoms := list_symptoms(infos, [result for run in runs for result in run.results]):
        verdict = _judge_failure(symptoms[0].failing[0].comparison)
    elif not all(group.passed for group in groups):  # it loaded once, and then would not again
        errors = [run.loaded.run_error for run in runs if run.loaded.run_error]
        verdict = VERDICTS[errors[0].kind] if errors else "error"
    passed = [group for group in groups if group.passed]
    counts = verdict == "pass" or any(infos[group.name].of_values for group in passed)
    points = sum(g.weight for g in passed) / sum(g.weight for g in groups) if counts else 0.0
    excess = max((result.comparison.excess for result in runs[0].results), default=math.inf)
    margin = float(f"{excess:.4g}") if math.isfinite(excess) else None
    return Score(verdict, round(points, 6), groups, margin, bool(passed) and not counts)


def _count_groups(infos: dict[str, GroupInfo], runs: list[CaseRun]) -> list[GroupResult]:
    """An edge is not listed if a failing group's fault hides how the code does on it."""
    results = [result for run in runs for result in run.results]
    failures = group_failures(results)
    ran = Counter(result.bank_case.credited_to for result in results)
    skipped = Counter(bank_case.credited_to for run in runs for bank_case in run.skipped)
    failing = (result.bank_case for result in results if not result.comparison.passed)
    hidden = (each for each in failing if len(each.edges) == 1 or each.group in failures)
    unjudged = {each.credited_to for each in hidden} - failures.keys()
    groups = []
    for name, info in infos.items():
        if (cases := ran[name] + skipped[name]) and name not in unjudged:
            failed = len(failures.get(name, ()))
            passed = not (failed or skipped[name])
            groups.append(GroupResult(name, passed, cases, failed, info.weight, info.hidden))
    return groups


def _judge_failure(comparison: Comparison) -> Verdict:
    if comparison.kind == "error" and comparison.run_error:
        return VERDICTS[comparison.run_error.kind]
    return "inefficient" if comparison.kind == "cost" else "wrong-answer"
