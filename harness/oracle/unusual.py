"""Cases that no author asked for: those with structure, and those aimed at a submission.

The author never saw them, so one that shows a flaw in the problem is dropped, and is no fault.
"""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

import numpy as np

from harness.cases.reuse import ROUNDS, list_repeated_rounds
from harness.cases.strategy import Drawn
from harness.cases.values import list_leaves
from harness.errors import ProblemError
from harness.oracle.bank import BankCase
from harness.oracle.bank_cases import attempt_bank_cases, list_non_finite
from harness.oracle.checking import find_objections
from harness.oracle.client import Oracle
from harness.oracle.expected import Expected, ExpectedValue, find_peak, flatten_floats, select_part
from harness.spec.problem import Problem
from harness.spec.reference import list_formulas, read_marks

SHARE = 0.5  # of the allowance. If a right solution needs more, one much like it may need over all.
SINGULAR = 0.25  # an allowance, as a share of its tensor's largest magnitude
TINY = 0.01  # stands in for a smaller magnitude, since results cancel to zero on such inputs


def derive_unusual_cases(
    problem: Problem, drawn: list[Drawn], oracle: Oracle
) -> dict[int, BankCase]:
    """By index, those on which the reference is steady and all the author's solutions agree."""
    cases = {
        index: each
        for index, each in select_finite(attempt_bank_cases(problem, drawn, oracle)).items()
        if not (each.expected.tie or each.expected.used > 1 or _is_singular(each))
        and (each.choices is not None or _repeats_itself(each))
        and (not each.check or _passes_check(each, oracle))
    }
    others = list_formulas(problem)[1:] if problem.is_triton else read_marks(problem).right
    for name in others if cases else ():
        compared = {index: each for index, each in cases.items() if not each.check}
        answers = oracle.derive([(each.raw, "exact") for each in compared.values()], name)
        for (index, each), other in zip(compared.items(), answers, strict=True):
            if not _agree(each.expected, other):
                del cases[index]
    return cases


def select_finite(attempts: Iterable[BankCase | ProblemError]) -> dict[int, BankCase]:
    """By index, the cases on which the reference keeps to the spec and gives finite results."""
    cases = ((index, each) for index, each in enumerate(attempts) if isinstance(each, BankCase))
    return {index: each for index, each in cases if not list_non_finite(each)}


def _repeats_itself(bank_case: BankCase) -> bool:
    """For a case of `cases/reuse.py`: whether the rounds with the first one's inputs give the same.

    If they do not, the reference has a state or a mode that the page may not have fixed.
    """
    rounds = defaultdict(list)
    for step, want in zip(bank_case.case.steps, bank_case.expected.wants, strict=True):
        rounds[step.code].append(want and (list_leaves([want.form]), want.target_bytes))
    alike = list_repeated_rounds(bank_case.case)
    return all(w[0] == w[len(w) // ROUNDS * number] for w in rounds.values() for number in alike)


def _is_singular(bank_case: BankCase) -> bool:
    """Whether rounding moves a result by much of its size, as with a matrix that has no inverse.

    Sound code may then raise, or give NaN, which no allowance covers.
    """
    return any(
        want.allowance[span].max(initial=0) > SINGULAR * max(find_peak(want.target[span]), TINY)
        for want in bank_case.compared
        for _, _, span in (want.spans() if want.target_bytes else ())
    )


def _agree(expected: Expected, other: Expected) -> bool:
    if bool(other.raised) != bool(expected.raised) or len(expected.wants) != len(other.wants):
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
        and bool(np.all(np.abs(ours.target - theirs.target) <= SHARE * ours.allowance))
        and (ours.target.size > 0 or ours.plain() == theirs.plain())
    )


def _passes_check(bank_case: BankCase, oracle: Oracle) -> bool:
    with suppress(ProblemError):
        return not any(find_objections(oracle, [(bank_case, None)]))
    return False
