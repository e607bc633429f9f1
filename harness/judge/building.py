"""Builds a bank: draws the cases, asks the oracle, and refuses a problem that is unsound."""

import json
import math
import textwrap
from collections import Counter
from typing import Any

import msgspec
import numpy as np
from msgspec import Raw
from msgspec.structs import replace

from harness.cases.case import Case
from harness.cases.examples import example_case, further_inputs, judging_group
from harness.cases.expressions import BadInputs
from harness.cases.sampling import Drawn, Sampler, quotas
from harness.cases.script import script
from harness.cases.values import is_float, leaves, size_of
from harness.errors import ProblemError
from harness.judge.bank import Bank, Entry, GroupInfo
from harness.judge.expected import Expected
from harness.judge.oracle import Oracle
from harness.judge.requests import ANY_VALUES
from harness.runner.messages import Trouble
from harness.spec.document import Fault
from harness.spec.model import Example, Tolerance
from harness.spec.problem import Problem
from harness.spec.reference import marks_of

WRITTEN = ("examples", "regressions")
ROUNDS = 6  # of replacing dropped cases


def build_bank(problem: Problem, seed: int, oracle: Oracle) -> Bank:
    checks = marks_of(problem).checks
    problem.refuse(
        (("groups", name, "check"), f"the reference file has no `@check` named `{group.check}`")
        for name, group in problem.spec.groups.items()
        if group.check and group.check not in checks
    )
    sampler = Sampler(problem, seed, oracle.draw)
    drawn = sampler.first()
    entries = [entry for section in WRITTEN for entry in written_entries(problem, section, oracle)]
    ties = unsteady = 0
    for _ in range(ROUNDS):
        for entry in entries_for(problem, drawn, oracle):
            if entry.expected.tie:
                ties += 1
            elif entry.expected.used > 1:
                unsteady += 1
            else:
                entries.append(entry)
        counts = Counter(entry.group for entry in entries)
        short = {name: quota - counts[name] for name, quota in quotas(problem).items()}
        if not (drawn := [case for name, n in short.items() for case in sampler.more(name, n)]):
            break
    problem.refuse(
        (("groups", name), "rounding decides all of its cases; keep its inputs clear of ties")
        for name in problem.spec.groups
        if not counts[name]
    )
    entries.sort(key=lambda entry: entry.size)
    _refuse_accidental_nan(problem, entries)
    _rehearse_checks(entries, oracle)
    return Bank(entries, _groups(problem, entries), ties, unsteady)


def entries_for(problem: Problem, drawn: list[Drawn], oracle: Oracle) -> list[Entry]:
    answers = oracle.derive([(_raw(d.case), problem.tolerance(d.group)) for d in drawn])
    entries = []
    for each, expected in zip(drawn, answers, strict=True):
        group = problem.spec.groups[each.group]
        entry = _entry(each.group, each.case, expected, group.raises, oracle)
        entries.append(replace(entry, check=group.check, choices=list(each.choices)))
    return entries


def written_entries(problem: Problem, section: str, oracle: Oracle) -> list[Entry]:
    """The examples, or the regressions, in their order."""
    examples: list[Example] = getattr(problem.spec, section)
    cases: dict[int, tuple[Case, Tolerance, str | None]] = {}
    faults: list[Fault] = []
    for index, example in enumerate(examples):
        try:
            cases[index] = _as_judged(problem, example)
        except (BadInputs, TypeError, ValueError) as error:
            faults.append(((section, index), str(error)))
    answers = oracle.derive([(_raw(case), tolerance) for case, tolerance, _ in cases.values()])
    entries = []
    for (index, (case, _, check)), expected in zip(cases.items(), answers, strict=True):
        example = examples[index]
        entries.append(
            replace(_entry(section, case, expected, example.raises, oracle), check=check)
        )
        output = output_of(expected)
        if expected.tie or expected.used > 1:
            faults.append(((section, index), "rounding decides its result; move it off the tie"))
        elif example.output is not None and not _agree(example.output, output):
            text = f"the reference gives {json.dumps(output)[:1000]}; correct one of them"
            faults.append(((section, index, "output"), text))
    problem.refuse(faults)
    return entries


def _as_judged(problem: Problem, example: Example) -> tuple[Case, Tolerance, str | None]:
    """Its case, and the tolerance or the check of the group that it belongs to."""
    case, spec = example_case(problem, example), problem.spec
    if example.raises:
        return case, spec.tolerance, None
    if (group := judging_group(problem, example)) is None:
        # Where every group is checked, the answer is not unique, and no check fits these steps.
        free = not example.steps and all(g.check or g.raises for g in spec.groups.values())
        return (case, "exact", ANY_VALUES) if free else (case, spec.tolerance, None)
    if not group.check:
        return case, group.tolerance or spec.tolerance, None
    # The page still shows the reference's own values.
    inputs = further_inputs(problem, example, marks_of(problem).checks.get(group.check, []))
    if inputs is None:
        return case, "exact", ANY_VALUES
    return replace(case, inputs=case.inputs | inputs), "exact", group.check


def not_finite(entry: Entry) -> set[str]:
    """Which of "nan", "inf" and "-inf" its results hold."""
    wants = filter(None, entry.expected.wants)
    return {str(x) for want in wants for x in np.unique(want.centre[~np.isfinite(want.centre)])}


def unshown(file: str, kind: str, entry: Entry) -> str:
    call = textwrap.indent(script([entry.case]), "  ")
    return (
        f"{file}: the reference gives {kind} on an accepted input; narrow the inputs or, if that "
        f"is meant, show it in an example:\n{call}"
    )


def _refuse_accidental_nan(problem: Problem, entries: list[Entry]) -> None:
    """NaN matches only NaN, so an answer that is better than the reference would fail."""
    undefined = [e for e in entries if any(np.isnan(w.centre).any() for w in e.expected.wants if w)]
    if undefined and not any(entry.group == "examples" for entry in undefined):
        raise ProblemError(unshown(problem.reference_file, "nan", undefined[0]))


def _rehearse_checks(entries: list[Entry], oracle: Oracle) -> None:
    """The reference must pass each check. This also shows which files the checks read."""
    first = {(e.group, e.check): e for e in reversed(entries) if e.check}
    objections = oracle.check([(check, entry.raw, None) for (_, check), entry in first.items()])
    for entry, objection in zip(first.values(), objections, strict=True):
        if objection:
            raise ProblemError(
                f"{oracle.problem.reference_file}: the reference fails the check "
                f"`{entry.check}` ({objection}):\n{script([entry.case])}"
            )


def output_of(expected: Expected) -> Any:
    """The last result, as an example's `output` is written."""
    wants = [want for want in expected.wants if want]
    return wants[-1].plain() if wants and not expected.tie else None


def _agree(stated: Any, found: Any) -> bool:
    if isinstance(stated, dict) and isinstance(found, dict):
        return stated.keys() == found.keys() and all(_agree(stated[k], found[k]) for k in found)
    if isinstance(stated, list) and isinstance(found, list):
        return len(stated) == len(found) and all(map(_agree, stated, found))
    if isinstance(found, float) and type(stated) in (int, float):
        return math.isclose(stated, found, rel_tol=5e-4, abs_tol=5.1e-5)  # four digits or decimals
    return bool(stated == found)


def _vet(case: Case, expected: Expected, raises: str | None, oracle: Oracle) -> None:
    """The reference must do what the spec promises."""
    raised = expected.raised
    if raised and raises not in raised.types:
        raise oracle.fault("the reference", raised, f"\non an accepted input:\n{script([case])}")
    declared = (*oracle.problem.spec.opaque, oracle.problem.entry)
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


def _raw(case: Case) -> Raw:
    return Raw(msgspec.msgpack.encode(case))


def _entry(group: str, case: Case, expected: Expected, raises: str | None, oracle: Oracle) -> Entry:
    _vet(case, expected, raises, oracle)
    results = sum(size_of(want.form) for want in expected.wants if want)
    room = 2 ** (4 * results + 4096).bit_length()  # coarse, so that it gives no shape away
    if oracle.problem.spec.opaque:  # a submission's own cache may be of any size
        room = max(room, case.room)
    size = results + sum(map(size_of, case.inputs.values()))
    if raises:  # only the promised type is graded, and the reference's lines stay private
        expected = replace(expected, raised=Trouble("raised", "", [raises]))
    return Entry(group, _raw(replace(case, room=room)), expected, size)


def _groups(problem: Problem, entries: list[Entry]) -> dict[str, GroupInfo]:
    def telling(entry: Entry) -> bool:
        """Whether zeros would fail it."""
        wants = filter(None, entry.expected.wants)
        return bool(entry.check) or any((np.abs(w.centre) > w.slack).any() for w in wants)

    def only_floats(entry: Entry) -> bool:
        wants = [want for want in entry.expected.wants if want]
        return all(is_float(leaf) for want in wants for _, leaf in leaves(want.form))

    answered = [e for e in entries if e.group not in WRITTEN and not e.expected.raised]
    nonzero = any(want.centre.any() for e in answered for want in e.expected.wants if want)
    if nonzero and all(only_floats(entry) and not telling(entry) for entry in answered):
        text = "zeros would pass every case; choose inputs on which rounding moves the result less"
        problem.refuse([(("groups",), text)])
    # A problem whose results are all integers or text has no floats to tell by.
    of_values = {entry.group for entry in list(filter(telling, answered)) or answered}
    groups = {
        name: GroupInfo(group.weight, group.hidden, name in of_values)
        for name, group in problem.spec.groups.items()
    }
    written = (section for section in WRITTEN if getattr(problem.spec, section))
    return groups | {section: GroupInfo(1.0, False, False) for section in written}
