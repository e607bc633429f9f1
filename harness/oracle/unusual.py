"""Cases that no author asked for: those with structure, and those aimed at a submission.

The author never saw them, so one that shows a flaw in the problem is dropped, and is no fault.
"""

from contextlib import suppress

import numpy as np

from harness.cases.strategy import Drawn
from harness.errors import ProblemError
from harness.oracle.bank import BankCase
from harness.oracle.bank_cases import derive_bank_cases, list_non_finite
from harness.oracle.checking import find_objections
from harness.oracle.client import Oracle
from harness.oracle.expected import Expected, ExpectedValue, flatten_floats, select_part
from harness.spec.problem import Problem
from harness.spec.reference import read_marks


def derive_unusual_cases(problem: Problem, drawn: list[Drawn], oracle: Oracle) -> list[BankCase]:
    """Those on which the reference is finite and steady, and all the author's solutions agree."""
    cases = [
        each
        for each in derive_bank_cases(problem, drawn, oracle, strict=False)
        if not (each.expected.tie or each.expected.used > 1 or list_non_finite(each))
    ]
    compared = [each for each in cases if not each.check]
    for name in read_marks(problem).right if compared else ():
        answers = oracle.derive([(each.raw, "exact") for each in compared], name)
        pairs = zip(compared, answers, strict=True)
        compared = [each for each, other in pairs if _agree(each.expected, other)]
    return compared + [each for each in cases if each.check and _passes_check(each, oracle)]


def _agree(expected: Expected, other: Expected) -> bool:
    if other.raised or len(expected.wants) != len(other.wants):
        return False
    return all(
        theirs is not None and _is_within(ours, theirs)
        for ours, theirs in zip(expected.wants, other.wants, strict=True)
        if ours
    )


def _is_within(ours: ExpectedValue, theirs: ExpectedValue) -> bool:
    if ours.up_to:
        aligned = select_part(ours, theirs.to_value())
        theirs = ExpectedValue(aligned, flatten_floats(aligned).astype(np.float64).tobytes())
    return (
        ours.target.shape == theirs.target.shape
        and bool(np.all(np.abs(ours.target - theirs.target) <= ours.allowance))
        and (ours.target.size > 0 or ours.plain() == theirs.plain())
    )


def _passes_check(bank_case: BankCase, oracle: Oracle) -> bool:
    with suppress(ProblemError):
        return not any(find_objections(oracle, [(bank_case, None)]))
    return False
