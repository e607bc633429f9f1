"""Builds a bank: draws the cases, asks the oracle, and refuses a problem that is unsound."""

import json
import math
import textwrap
from collections import Counter
from contextlib import suppress
from typing import Any

import numpy as np
from msgspec.structs import replace

from harness.cases.case import Case
from harness.cases.edges import find_edges
from harness.cases.examples import find_judging_group, make_example_case, read_check_inputs
from harness.cases.expressions import BadInputs
from harness.cases.sampling import Sampler
from harness.cases.script import script
from harness.cases.values import is_float, list_leaves
from harness.errors import ProblemError
from harness.oracle.bank import Bank, BankCase, GroupInfo
from harness.oracle.bank_cases import derive_bank_cases, list_non_finite, make_bank_case
from harness.oracle.checking import find_objections, miss_targets
from harness.oracle.client import Oracle
from harness.oracle.efficiency_cases import derive_efficiency_cases
from harness.oracle.requests import ANY_VALUES
from harness.oracle.unusual import derive_unusual_cases
from harness.spec.document import SpecFault
from harness.spec.model import TARGETS, WRITTEN, Example, Tolerance
from harness.spec.problem import Problem
from harness.spec.reference import read_marks

ROUNDS = 6  # how many times dropped cases are replaced with new ones
EDGE_SHARE = 0.1  # an edge weighs this much of all the groups together


def build_bank(problem: Problem, seed: int, oracle: Oracle) -> Bank:
    checks = read_marks(problem).checks
    problem.refuse(
        (("groups", name, "check"), f"the reference file has no `@check` named `{group.check}`")
        for name, group in problem.spec.groups.items()
        if group.check and group.check not in (*checks, TARGETS)
    )
    ordinary = {name: g for name, g in problem.spec.groups.items() if not g.efficiency}
    spec = replace(problem.spec, groups=ordinary)
    sampler = Sampler(replace(problem, spec=spec), seed, oracle.draw)
    drawn = sampler.draw_first()
    structured = sampler.draw_structured()
    drawn += list(sampler.draw_around_edges(drawn + structured))
    bank_cases = []
    for section in WRITTEN:
        bank_cases += derive_written_cases(problem, section, oracle)
    ties = unsteady = 0
    for _ in range(ROUNDS):
        for bank_case in derive_bank_cases(problem, drawn, oracle):
            if bank_case.expected.tie:
                ties += 1
            elif bank_case.expected.used > 1:
                unsteady += 1
            else:
                bank_cases.append(bank_case)
        counts = Counter(bank_case.group for bank_case in bank_cases)
        if not (drawn := list(sampler.draw_missing(counts))):
            break
    problem.refuse(
        (("groups", name), "rounding decides all of its cases; keep its inputs clear of ties")
        for name in ordinary
        if not counts[name]
    )
    bank_cases += derive_efficiency_cases(problem, seed, oracle)
    bank_cases, missed = _drop_missed_targets(bank_cases, oracle)
    # The reference may hang or crash on inputs that its author never saw.
    with suppress(ProblemError):
        bank_cases += derive_unusual_cases(problem, structured, oracle).values()
    bank_cases.sort(key=lambda bank_case: bank_case.size)
    _refuse_accidental_nan(problem, bank_cases)
    _rehearse_checks(bank_cases, oracle)
    groups = _describe_groups(problem, bank_cases)
    return Bank(bank_cases, groups, ties, unsteady + missed, sorted(oracle.files_read))


def derive_written_cases(problem: Problem, section: str, oracle: Oracle) -> list[BankCase]:
    """The examples, or the regressions, in their order."""
    examples: list[Example] = getattr(problem.spec, section)
    cases: dict[int, tuple[Case, Tolerance, str | None]] = {}
    faults: list[SpecFault] = []
    for index, example in enumerate(examples):
        try:
            cases[index] = _prepare_example(problem, example)
        except (BadInputs, TypeError, ValueError) as error:
            faults.append(((section, index), str(error)))
    answers = oracle.derive([(case.encode(), tolerance) for case, tolerance, _ in cases.values()])
    bank_cases = []
    for (index, (case, _, check)), expected in zip(cases.items(), answers, strict=True):
        example = examples[index]
        bank_case = make_bank_case(section, case, expected, example.raises, oracle)
        edges = () if example.raises else find_edges(problem, section, case)
        bank_cases.append(replace(bank_case, check=check, edges=edges))
        output = format_output(bank_case)
        if expected.tie or expected.used > 1:
            faults.append(((section, index), "rounding decides its result; move it off the tie"))
        elif example.output is not None and not _agree(example.output, output):
            text = f"the reference gives {json.dumps(output)[:1000]}; correct one of them"
            faults.append(((section, index, "output"), text))
    problem.refuse(faults)
    return bank_cases


def _prepare_example(problem: Problem, example: Example) -> tuple[Case, Tolerance, str | None]:
    """An example's case, with the tolerance or the check of the group that it belongs to."""
    case, spec = make_example_case(problem, example), problem.spec
    if example.raises:
        return case, spec.tolerance, None
    if (group := find_judging_group(problem, example)) is None:
        # Where every group is checked, the answer is not unique, and no check fits these steps.
        free = not example.steps and all(g.check or g.raises for g in spec.groups.values())
        return (case, "exact", ANY_VALUES) if free else (case, spec.tolerance, None)
    if not group.check:
        return case, group.tolerance or spec.tolerance, None
    # The page still shows the reference's own values.
    inputs = read_check_inputs(problem, example, read_marks(problem).checks.get(group.check, []))
    if inputs is None or group.targets:
        return case, "exact", ANY_VALUES
    return replace(case, inputs=case.inputs | inputs), "exact", group.check


def describe_non_finite(file: str, kind: str, bank_case: BankCase) -> str:
    call = textwrap.indent(script([bank_case.case]), "  ")
    return (
        f"{file}: the reference gives {kind} on an accepted input; narrow the inputs or, if that "
        f"is meant, show it in an example:\n{call}"
    )


def _refuse_accidental_nan(problem: Problem, bank_cases: list[BankCase]) -> None:
    """NaN matches only NaN, so an answer that is better than the reference would fail."""
    undefined = [each for each in bank_cases if "nan" in list_non_finite(each)]
    if undefined and not any(bank_case.group == "examples" for bank_case in undefined):
        raise ProblemError(describe_non_finite(problem.reference_file, "nan", undefined[0]))


def _drop_missed_targets(bank_cases: list[BankCase], oracle: Oracle) -> tuple[list[BankCase], int]:
    """No submission is held to a target that the reference misses. Returns how many went, too."""
    misses = [each.targets and miss_targets(each, None) for each in bank_cases]
    kept = [each for each, miss in zip(bank_cases, misses, strict=True) if not miss]
    groups = {each.group for each in kept}
    lost = {each.group: miss for each, miss in zip(bank_cases, misses, strict=True) if miss}
    oracle.problem.refuse(
        (("groups", name, "targets"), f"the reference misses this in every case: {miss}")
        for name, miss in lost.items()
        if name not in groups
    )
    return kept, len(bank_cases) - len(kept)


def _rehearse_checks(bank_cases: list[BankCase], oracle: Oracle) -> None:
    """The reference must pass each check. This also shows which files the checks read."""
    first = {(each.group, each.check): each for each in reversed(bank_cases) if each.check}
    objections = find_objections(oracle, [(each, None) for each in first.values()])
    for bank_case, objection in zip(first.values(), objections, strict=True):
        if objection:
            raise ProblemError(
                f"{oracle.problem.reference_file}: the reference fails the check "
                f"`{bank_case.check}` ({objection}):\n{script([bank_case.case])}"
            )


def format_output(bank_case: BankCase) -> Any:
    """The last result, as an example's `output` is written."""
    return bank_case.shown.plain() if bank_case.shown and not bank_case.expected.tie else None


def _agree(stated: Any, found: Any) -> bool:
    if isinstance(stated, dict) and isinstance(found, dict):
        return stated.keys() == found.keys() and all(_agree(stated[k], found[k]) for k in found)
    if isinstance(stated, list) and isinstance(found, list):
        return len(stated) == len(found) and all(map(_agree, stated, found))
    if isinstance(found, float) and type(stated) in (int, float):
        return math.isclose(stated, found, rel_tol=5e-4, abs_tol=5.1e-5)  # four digits or decimals
    return bool(stated == found)


def _describe_groups(problem: Problem, bank_cases: list[BankCase]) -> dict[str, GroupInfo]:
    def fails_zeros(bank_case: BankCase) -> bool:
        """Whether an answer of all zeros would fail this case."""
        beyond = ((np.abs(want.target) > want.allowance).any() for want in bank_case.compared)
        return bool(bank_case.check) or any(beyond)

    answered = [each for each in bank_cases if not (each.group in WRITTEN or each.expected.raised)]
    wants = [want for each in answered for want in each.compared]
    only_floats = all(map(is_float, list_leaves(want.form for want in wants)))
    telling = list(filter(fails_zeros, answered))
    if only_floats and not telling and any(want.target.any() for want in wants):
        text = "zeros would pass every case; choose inputs on which rounding moves the result less"
        problem.refuse([(("groups",), text)])
    # If the results are all integers or text, every group that returns one counts.
    of_values = {bank_case.group for bank_case in telling or answered}
    groups = {
        name: GroupInfo(group.weight, group.hidden, name in of_values)
        for name, group in problem.spec.groups.items()
    }
    written = (section for section in WRITTEN if getattr(problem.spec, section))
    groups |= {section: GroupInfo(1.0, False, False) for section in written}
    weight = round(EDGE_SHARE * sum(info.weight for info in groups.values()), 6)
    return groups | dict.fromkeys(problem.spec.edges, GroupInfo(weight, False, False, True))
