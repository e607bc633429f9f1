"""Turns drawn cases into a bank's: asks the oracle, and holds the reference to the spec."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from harness.cases.arrays import has_degenerate_inputs
from harness.cases.case import Case
from harness.cases.script import script
from harness.cases.strategy import Drawn
from harness.cases.values import count_elements
from harness.errors import ProblemError
from harness.oracle.bank import BankCase
from harness.oracle.client import Oracle
from harness.oracle.cost_limit import limit_largest_tensor
from harness.oracle.expected import Expected
from harness.protocol.messages import RunError
from harness.spec.problem import Problem

# Where equal values cancel, a sound formula may take the square root of a rounding error, and so
# keep only half of float32's digits. This is four such roots, as a share of a tensor's peak.
DEGENERATE_FLOOR = 4 * 2.0**-12


def derive_bank_cases(problem: Problem, drawn: list[Drawn], oracle: Oracle) -> list[BankCase]:
    bank_cases = []
    for each in attempt_bank_cases(problem, drawn, oracle):
        if isinstance(each, ProblemError):
            raise each
        bank_cases.append(each)
    return bank_cases


def attempt_bank_cases(
    problem: Problem, drawn: list[Drawn], oracle: Oracle, screen: float = 0
) -> Iterator[BankCase | ProblemError]:
    """Each case, or how the reference breaks the spec on it.

    With `screen`, no tolerance is derived: that share of each tensor's peak stands in for it.
    """
    tolerances = [problem.tolerance(each.group) for each in drawn]
    asked = ("exact" if screen and tolerance else tolerance for tolerance in tolerances)
    answers = oracle.derive(list(zip((each.case.encode() for each in drawn), asked, strict=True)))
    for each, tolerance, expected in zip(drawn, tolerances, answers, strict=True):
        group = problem.spec.groups[each.group]
        if screen and tolerance != "exact":
            expected = expected.loosen(screen)
        elif tolerance == "derived" and has_degenerate_inputs(each.case):
            expected = expected.loosen(DEGENERATE_FLOOR)
        try:
            made = make_bank_case(each.group, each.case, expected, group.raises, oracle)
        except ProblemError as error:
            yield error
        else:
            made = replace(made, check=group.check, choices=each.choices, edges=each.edges)
            yield replace(made, targets=group.targets, held_out=each.case.held_out)


def list_non_finite(bank_case: BankCase) -> set[str]:
    """Which of "nan", "inf" and "-inf" its results hold."""
    targets = (want.target for want in bank_case.compared)
    return {str(x) for target in targets for x in np.unique(target[~np.isfinite(target)])}


def make_bank_case(
    group: str, case: Case, expected: Expected, raises: str | None, oracle: Oracle
) -> BankCase:
    _vet(case, expected, raises, oracle)
    results = sum(count_elements(want.form) for want in expected.wants if want)
    room = 2 ** (4 * results + 4096).bit_length()  # coarse, so that it gives no shape away
    if oracle.problem.spec.opaque:  # a submission's own cache may be of any size
        room = max(room, case.room)
    size = results + sum(map(count_elements, case.inputs.values()))
    if raises:  # only the promised type is graded, and the reference's lines stay private
        expected = replace(expected, raised=RunError("raised", "", [raises]))
    limit = limit_largest_tensor(case.largest_tensor)
    return BankCase(group, replace(case, room=room).encode(), expected, size, limit=limit)


def _vet(case: Case, expected: Expected, raises: str | None, oracle: Oracle) -> None:
    """The reference must do what the spec promises."""
    raised = expected.raised
    if raised and raises not in raised.types:
        raise oracle.fault("the reference", raised, f"\non an accepted input:\n{script([case])}")
    declared = (*oracle.problem.spec.opaque, *oracle.problem.entries)
    if expected.fault:
        objection = expected.fault
    elif part := next((p for p in expected.uncompared if p.kind not in declared), None):
        remedy = f", or list `{part.kind}` under `opaque`" if part.kind else ""
        objection = f"gives {part.what}, which cannot be compared; return plain data{remedy}"
    elif raises and not raised:
        objection = f"does not raise {raises}"
    elif expected.changed:
        objection = f"changes `{expected.changed[0]}`; copy it first, or list it under `changes`"
    elif not raises and not any(expected.wants):
        objection = "returns nothing that can be compared"
    else:
        return
    file = oracle.problem.reference_file
    raise ProblemError(f"{file}: the reference {objection}:\n{script([case])}")
