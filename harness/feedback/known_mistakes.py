"""Names a known mistake when the submission's outputs are that mistake's."""

from typing import NamedTuple

import numpy as np

from harness.cases.values import Array, Value, leaves, list_leaves
from harness.grading.case_runner import CaseResult
from harness.grading.compare import compare, relative_errors
from harness.grading.symptoms import Symptom
from harness.oracle.bank import BankCase
from harness.oracle.client import Oracle
from harness.oracle.expected import Expected
from harness.protocol.messages import KERNEL_FAULT
from harness.spec.problem import Problem
from harness.spec.reference import read_marks

SAMPLES = (8, 60)  # failing cases to compare; the second only to tell two mistakes apart
QUICK = 1000  # operations


class Match(NamedTuple):
    name: str | None  # None if the cases that were matched cannot tell two mistakes apart
    sentence: str
    explains_all: bool  # whether it accounts for every failure, and not only for one group's


class KnownMistakes:
    """Remembers what each mistake gives, since a class makes the same ones again and again."""

    def __init__(self, problem: Problem, oracle: Oracle) -> None:
        self.problem = problem
        self.oracle = oracle
        self.sentences = read_marks(problem).mistakes
        self.known: dict[tuple[str, int], Expected] = {}  # by name, and the case's hash

    def identify(self, results: list[CaseResult], main: Symptom) -> Match | None:
        """The one known mistake that gives all these outputs, or else those of the main symptom.

        So a second fault, on an edge or in another group, does not hide the first.
        """
        comparable = list(filter(_is_comparable, results))
        usual = [e for e in comparable if not (e.bank_case.expected.raised or e.bank_case.edges)]
        if names := self._find_matches(comparable):
            return self._pick(names, explains_all=True)
        is_usual = any(each is main.failing[0] for each in usual)
        if is_usual and len(usual) < len(comparable) and (names := self._find_matches(usual)):
            return self._pick(names)
        return self.identify_in_group(results, main)

    def identify_in_group(self, results: list[CaseResult], symptom: Symptom) -> Match | None:
        group = (each for each in results if each.bank_case.credited_to == symptom.group)
        passing = [each for each in group if each.comparison.passed]
        cases = sorted([*symptom.failing, *passing], key=lambda each: each.bank_case.size)
        return self._pick(self._find_matches(list(filter(_is_comparable, cases))))

    def _pick(self, names: list[str], explains_all: bool = False) -> Match | None:
        match [self.sentences[name] for name in names]:
            case [sentence]:
                return Match(names[0], sentence, explains_all)
            case [one, other] if not explains_all:
                return Match(None, f"Two mistakes give these results. (1) {one} (2) {other}", False)
        return None

    def _find_matches(self, comparable: list[CaseResult]) -> list[str]:
        failing = [each for each in comparable if not each.comparison.passed]
        compared = (each for each in comparable if not each.bank_case.check)
        passing = [each for each in compared if each.comparison.passed]
        names = list(self.sentences) if failing else []
        for count in SAMPLES:
            wrong, right = _sample_evenly(failing, count), _sample_evenly(passing, count)
            names = [name for name in names if self._explains(name, wrong, right)]
            if len(names) < 2:
                break
        return names

    def _explains(self, name: str, wrong: list[CaseResult], right: list[CaseResult]) -> bool:
        evidence = 0
        for part in (wrong[:1], wrong[1:], right):  # the first case rules out most mistakes
            for each, expected in zip(part, self._outputs(name, part), strict=True):
                if expected.tie or _is_spared_by_block_size(expected, each):
                    continue
                if not _matches(expected, each):
                    return False
                evidence += not each.comparison.passed and _is_distinct(expected, each.bank_case)
        return evidence >= min(2, len(wrong))

    def _outputs(self, name: str, part: list[CaseResult]) -> list[Expected]:
        new = [each.bank_case for each in part if (name, _hash(each.bank_case)) not in self.known]
        # A group with a check has no tolerance: its random results must match for the same seed.
        cases = [(each.raw, self.problem.tolerance(each.group) or "exact") for each in new]
        for bank_case, expected in zip(new, self.oracle.derive(cases, name), strict=True):
            self.known[name, _hash(bank_case)] = expected
        return [self.known[name, _hash(each.bank_case)] for each in part]


def _hash(bank_case: BankCase) -> int:
    return hash(bytes(bank_case.raw))


def _is_comparable(each: CaseResult) -> bool:
    if each.outcome.run_error and each.outcome.run_error.kind != "raised":
        return False
    parts = [] if each.comparison.passed else list_leaves(each.outcome.values)
    return not any(isinstance(part, Array) and part.data is None for part in parts)


def _is_spared_by_block_size(mistake: Expected, each: CaseResult) -> bool:
    """A kernel that overruns or falls short does so only at sizes that its block does not suit."""
    return each.comparison.passed and bool(mistake.raised and KERNEL_FAULT in mistake.raised.types)


def _matches(mistake: Expected, each: CaseResult) -> bool:
    theirs, ours = mistake.raised, each.outcome.run_error
    # Many bugs raise the same type of exception, so an unintended one must match in its text too.
    if theirs and ours and not (each.comparison.passed or (theirs.deliberate and ours.deliberate)):
        return theirs.message == ours.message and compare(mistake, each.outcome).passed
    return compare(mistake, each.outcome).passed


def _is_distinct(mistake: Expected, bank_case: BankCase) -> bool:
    """Whether a right answer would not have matched the mistake as well."""
    truth = bank_case.expected
    if bank_case.check or mistake.changed or mistake.raised or truth.raised:
        return True
    if len(mistake.wants) != len(truth.wants):
        return True
    return any(
        not (theirs and ours)
        or _outline(theirs.form) != _outline(ours.form)
        or bool(np.any(relative_errors(ours.target, theirs.target, theirs.allowance) > 1))
        for theirs, ours in zip(mistake.wants, truth.wants, strict=True)
        if theirs or ours
    )


def _outline(form: Value) -> list[object]:
    parts = ((path, float if isinstance(leaf, float) else leaf) for path, leaf in leaves(form))
    return [type(form), *parts]


def _sample_evenly(results: list[CaseResult], count: int) -> list[CaseResult]:
    """Cases from every group in turn, taken evenly from the smaller two thirds of each.

    Cases that run long are taken only if there are no others, and then only two.
    """
    if not (quick := [each for each in results if each.bank_case.expected.operations <= QUICK]):
        return sorted(results, key=lambda each: each.bank_case.expected.operations)[:2]
    groups: dict[str, list[CaseResult]] = {}
    for each in quick:
        groups.setdefault(each.bank_case.group, []).append(each)
    share = -(-count // max(1, len(groups)))
    chosen = []
    for members in groups.values():
        members = members[: max(share, 2 * len(members) // 3)]
        chosen += members[:: -max(1, len(members) // share)][:share]
    return sorted(chosen, key=lambda each: each.bank_case.size)
