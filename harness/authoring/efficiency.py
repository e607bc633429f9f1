"""Checks that each limit on cost lies well between the right solutions and the slow ones."""

from collections.abc import Iterator

from harness.grading.result import Result
from harness.spec.conform import suggest
from harness.spec.problem import Problem
from harness.spec.reference import Marks

# Counts change a little with the versions of torch and NumPy, and with an answer's style.
MARGIN = 1.5
REMEDY = "spread the group's sizes further apart, or change its `factor`"


def find_unproven_groups(problem: Problem, marks: Marks) -> Iterator[str]:
    groups = problem.spec.groups
    limited = [name for name, group in groups.items() if group.efficiency or group.largest_tensor]
    for solution, names in marks.slow.items():
        for name in (name for name in names if name not in limited):
            yield f"`{solution}`: `{name}` is no group with a limit; {suggest(name, limited)}"
    for name, group in groups.items():
        if group.efficiency and not any(name in names for names in marks.slow.values()):
            yield f'nothing shows what `{name}` catches; mark a solution with @slow("{name}")'


def find_tight_fits(name: str, result: Result, too_slow_for: list[str]) -> Iterator[str]:
    """For a solution that has passed and failed the groups that it should."""
    for cost in result.costs:
        if cost.share < MARGIN if cost.group in too_slow_for else cost.share > 1 / MARGIN:
            yield f"`{name}` is too near the limit of `{cost.group}`: {cost.describe()}; {REMEDY}"


def is_caught_by(result: Result, groups: list[str]) -> bool:
    """Whether the solution is right, and costs too much in exactly these groups."""
    failed = {group.name for group in result.groups if not group.passed}
    return result.verdict == "inefficient" and failed == set(groups)
