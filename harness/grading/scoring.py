"""From compared cases to a verdict and a score. Nothing here runs any code."""

import math
from collections import Counter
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


def group_failures(results: list[CaseResult]) -> dict[str, list[CaseResult]]:
    """The failures that each group or edge answers for.

    A failing case on an edge is left out if its group, or another of its edges, fails without it.
    """
    failing = [result for result in results if not result.comparison.passed]
    groups = {each.bank_case.group for each in failing if not each.bank_case.edges}
    failing = [e for e in failing if not (e.bank_case.edges and e.bank_case.group in groups)]
    edges = {each.bank_case.edges[0] for each in failing if len(each.bank_case.edges) == 1}
    failures: dict[str, list[CaseResult]] = {}
    for each in failing:
        if len(each.bank_case.edges) <= 1 or edges.isdisjoint(each.bank_case.edges):
            failures.setdefault(each.bank_case.credited_to, []).append(each)
    return failures


def _count_groups(infos: dict[str, GroupInfo], runs: list[CaseRun]) -> list[GroupResult]:
    """An edge is not listed if a failing group's fault hides how the code does on it."""
    results = [result for run in runs for result in run.results]
    failures = group_failures(results)
    ran = Counter(result.bank_case.credited_to for result in results)
    skipped = Counter(bank_case.credited_to for run in runs for bank_case in run.skipped)
    failing = (result.bank_case for result in results if not result.comparison.passed)
    unjudged = {each.credited_to for each in failing if each.group in failures} - failures.keys()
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
    return "wrong-answer"
