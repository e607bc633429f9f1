"""Finds the groups whose cases go beyond what an input is declared to accept.

A group's `with` usually narrows an input, but nothing makes it. The page must name those that
widen one. Bounds may be expressions, so this draws cases and looks.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random

from harness.cases.case import Case
from harness.cases.choices import TOP, Bias, Choices, Rejected
from harness.cases.examples import find_unaccepted
from harness.cases.expressions import BadInputs
from harness.cases.strategy import GroupStrategy
from harness.cases.values import Value
from harness.spec.problem import Problem

DRAWS = 8  # for each input of a group: freely, and at each end of its range
TRIES = 60


def find_wider_groups(problem: Problem, names: Sequence[str]) -> dict[str, list[str]]:
    """For each of these inputs, the groups that widen it. Hidden groups stay hidden."""
    wider: dict[str, list[str]] = {name: [] for name in names}
    for title, group in problem.spec.groups.items():
        if group.hidden or group.raises:
            continue
        strategy = GroupStrategy(problem, title, _skip_custom)
        for name in wider.keys() & group.inputs.keys():
            cases = (case for end in (None, 0, TOP) for case in _draw(strategy, name, end))
            if any(name in find_unaccepted(problem.spec, group, case.inputs) for case in cases):
                wider[name].append(title)
    return wider


def _draw(strategy: GroupStrategy, name: str, end: int | None) -> Iterator[Case]:
    pins = {} if end is None else {name: end, f"{name}/length": end}
    bias = Bias(Random(0), pins, far=list(strategy.domains))

    def attempt() -> Iterator[Case]:
        for _ in range(TRIES):
            # Building the bank reports a group that cannot be drawn.
            with suppress(Rejected, BadInputs, TypeError, ValueError, OverflowError):
                yield strategy.draw(Choices(bias))

    return islice(attempt(), DRAWS)


def _skip_custom(*_: object) -> Value:
    """An author's own strategy is code, which a pack lacks."""
    return None
