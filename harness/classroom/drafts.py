"""Grades a student's drafts for one problem, within one budget of time."""

from collections.abc import Callable

from harness.classroom.answers import Answer
from harness.classroom.definitions import hash_definition
from harness.grading.result import Result
from harness.runner.sandbox import LOAD_SECONDS, LOAD_SHARE, TOTAL_SHARE, Budget
from harness.spec.problem import Problem

SHORT_RUN = 0.15  # of the budget, at most
Grade = Callable[[Answer, Budget], Result]


def grade_drafts(drafts: list[Answer], problem: Problem, grade: Grade) -> dict[str, Result]:
    """Results by file, until one passes. A draft that repeats another's definition gets none.

    The budget is what one file may take. Several drafts first get a short run each, in half as
    much time again, so that a slow one cannot keep a right one from being tried. Those that were
    cut short then share the whole budget, the most promising first.
    """
    limit = problem.spec.limits.seconds
    seconds = max(LOAD_SECONDS, LOAD_SHARE * limit) + TOTAL_SHARE * limit
    if len(drafts) == 1:
        return {drafts[0].file: grade(drafts[0], Budget(seconds))}
    hashes = [hash_definition(draft, problem.entry) for draft in drafts]
    results: dict[str, Result] = {}
    cut_short: list[Answer] = []
    tried: set[str] = set()
    left = seconds / 2
    for at, (draft, definition) in enumerate(zip(drafts, hashes, strict=True)):
        if definition in tried:
            continue
        share = left / len(set(hashes[at:]) - tried)
        budget = Budget(min(share, SHORT_RUN * seconds))
        result = results[draft.file] = grade(draft, budget)
        if result.passed:
            return results
        left -= budget.spent
        if budget.left <= 0:
            cut_short.append(draft)
        if result.groups:  # or the rest of the file kept it from loading, and a twin may load
            tried.add(definition)
    budget = Budget(seconds)
    # One that was still loading has shown nothing against it yet.
    cut_short.sort(key=lambda d: (-results[d.file].score, bool(results[d.file].groups)))
    for draft in cut_short:
        if budget.left <= 0:
            break
        results[draft.file] = max(grade(draft, budget), results[draft.file], key=rank_result)
        if results[draft.file].passed:
            break
    return results


def rank_result(result: Result) -> tuple[bool, float, bool]:
    return result.passed, result.score, result.verdict != "not-found"
