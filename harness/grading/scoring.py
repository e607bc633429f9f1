"""From compared cases to a verdict and a score. Nothing here runs any code."""

import math
from typing import NamedTuple

from harness.grading.case_runner import CaseResult, CaseRun
from harness.grading.comparison import Comparison
from harness.grading.result import GroupResult, Verdict
from harness.oracle.bank import GroupInfo

# By the kind of error that stopped a run, the gravest first.
VERDICTS: dict[str, Verdict] = {
    "missing": "not-found",
    "forbidden": "forbidden",
    "timeout": "timeout",
    "memory": "memory-limit",
    "crash": "error",
    "raised": "error",
}
GRAVEST_FIRST: list[Verdict] = [*VERDICTS.values(), "wrong-answer"]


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
    if failures := select_decisive([result for run in runs for result in run.results]):
        verdict = _judge_failure(failures[0].comparison)
    elif not all(group.passed for group in groups):  # it loaded once, and then would not again
        errors = [run.loaded.run_error for run in runs if run.loaded.run_error]
        verdict = VERDICTS[errors[0].kind] if errors else "error"
    passed = [group for group in groups if group.passed]
    counts = verdict == "pass" or any(infos[group.name].of_values for group in passed)
    points = sum(g.weight for g in passed) / sum(g.weight for g in groups) if counts else 0.0
    excess = max((result.comparison.excess for result in runs[0].results), default=math.inf)
    margin = float(f"{excess:.4g}") if math.isfinite(excess) else None
    return Score(verdict, round(points, 6), groups, margin, bool(passed) and not counts)


def select_decisive(results: list[CaseResult]) -> list[CaseResult]:
    """The failures that give the verdict, and from which one is shown.

    Plain calls come first: code that changes its input fails those, and only then trips autograd.
    """

    def rank(result: CaseResult) -> tuple[int, int]:
        verdict, order = _judge_failure(result.comparison), 0
        if verdict in ("error", "wrong-answer"):
            differentiates = result.bank_case.case.steps[-1].role == "gradients"
            order = 3 if result.bank_case.expected.raised else 1 + differentiates
        return order, GRAVEST_FIRST.index(verdict)

    ranked = [(rank(result), result) for result in results if not result.comparison.passed]
    first = min((place for place, _ in ranked), default=None)
    return [result for place, result in ranked if place == first]


def _count_groups(infos: dict[str, GroupInfo], runs: list[CaseRun]) -> list[GroupResult]:
    passes: dict[str, list[bool | None]] = {name: [] for name in infos}  # None if it never ran
    for run in runs:
        for result in run.results:
            passes[result.bank_case.group].append(result.comparison.passed)
        for bank_case in run.skipped:
            passes[bank_case.group].append(None)
    return [
        GroupResult(name, all(cases), len(cases), cases.count(False), info.weight, info.hidden)
        for name, info in infos.items()
        if (cases := passes[name])
    ]


def _judge_failure(comparison: Comparison) -> Verdict:
    if comparison.kind == "error" and comparison.run_error:
        return VERDICTS[comparison.run_error.kind]
    return "wrong-answer"
