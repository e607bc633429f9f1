"""A check that raises is the problem's fault, so no result may make a shipped one raise."""

import math

import numpy as np
import pytest
from msgspec.structs import replace

from harness.cases.values import Array, Dict, List, Tuple
from harness.runner.messages import Outcome, Submission
from harness.spec.catalogue import Catalogue
from harness.spec.reference import solution_of

CATALOGUE = Catalogue()
CHECKED = [
    name
    for name in CATALOGUE.files
    if any(group.check for group in CATALOGUE.load(name).spec.groups.values())
]


def spoilt(value, number, keep):
    """The same form with every number replaced, and every list cut to `keep` items."""
    if isinstance(value, Array):
        whole = number if math.isfinite(number) else -(2**62)
        return Array.of(np.full(value.shape, number if value.is_float else whole), value.dtype)
    if isinstance(value, List | Tuple):
        items = value.items[:keep] if isinstance(value, List) else value.items
        return replace(value, items=[spoilt(item, number, keep) for item in items])
    if isinstance(value, Dict):
        return Dict({key: spoilt(item, number, keep) for key, item in value.items.items()})
    if type(value) is float:
        return float(number)
    return number if type(value) is int and math.isfinite(number) else value


@pytest.mark.parametrize("name", CHECKED)
def test_odd_results_get_a_verdict(desk, name):
    grader = desk.grader(name)
    trial = grader.trial(Submission("a.py", solution_of(grader.problem).encode()))
    entries = {entry.group: entry for entry in reversed(grader.bank.entries) if entry.check}
    honest = trial.sit(list(entries.values())).marked
    assert all(each.mark.passed for each in honest)
    marks = [
        trial.mark([each.entry], [Outcome([spoilt(v, number, keep) for v in each.outcome.values])])
        for each in honest
        for number in (0, -1, 10**9, math.nan, math.inf)
        for keep in (None, 1, 0)
    ]
    assert not all(marked.mark.passed for (marked,) in marks)
