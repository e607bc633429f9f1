"""A check that raises is the problem's fault, so no result may make a shipped one raise."""

import math

import numpy as np
import pytest
from msgspec.structs import replace

from harness.cases.values import Array, Dict, List, Tuple
from harness.catalogue import Catalogue
from harness.protocol.messages import Outcome
from harness.service.references import read_with_imports
from harness.spec.reference import extract_solution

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
        filled = Array.of(np.full(value.shape, number if value.is_float else whole), value.dtype)
        return replace(value, data=filled.data)
    if isinstance(value, List | Tuple):
        items = value.items[:keep] if isinstance(value, List) else value.items
        return replace(value, items=[spoilt(item, number, keep) for item in items])
    if isinstance(value, Dict):
        return Dict({key: spoilt(item, number, keep) for key, item in value.items.items()})
    if type(value) is float:
        return float(number)
    return number if type(value) is int and math.isfinite(number) else value


@pytest.mark.parametrize("name", CHECKED)
def test_odd_results_get_a_verdict(service, name):
    grader = service.load(name)
    runner = grader.make_runner(
        read_with_imports(grader.problem, "a.py", extract_solution(grader.problem))
    )
    bank_cases = {
        bank_case.group: bank_case for bank_case in reversed(grader.bank.cases) if bank_case.check
    }
    honest = runner.run_cases(list(bank_cases.values())).results
    assert honest and all(each.comparison.passed for each in honest)
    marks = [
        runner.compare_all(
            [each.bank_case], [Outcome([spoilt(v, number, keep) for v in each.outcome.values])]
        )
        for each in honest
        for number in (0, -1, 10**9, math.nan, math.inf)
        for keep in (None, 1, 0)
    ]
    assert not all(results.comparison.passed for (results,) in marks)
