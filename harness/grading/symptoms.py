"""Sorts failing cases by the fault that they show, and puts the main one first."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from harness.grading.case_runner import CaseResult
from harness.spec.model import WRITTEN

# Failures of these kinds come first wherever they occur, in this order.
OVERRIDING = ("forbidden", "timeout", "memory")
COMMON = 0.25  # the share of a group's cases that a fault must fail to count as that group's own


class Symptom(NamedTuple):
    """Cases of one group, or of one edge, that fail in the same way."""

    group: str
    failing: list[CaseResult]


def group_failures(results: list[CaseResult]) -> dict[str, list[CaseResult]]:
    """The failures that each group or edge answers for.

    A failing case on an edge is left out if something else may be the cause: its group fails off
    the edges, a case off the edges fails in the same way, or another of its edges fails alone.
    """
    failing = [result for result in results if not result.comparison.passed]
    usual = [each for each in failing if not each.bank_case.edges]
    groups, kinds = {each.bank_case.group for each in usual}, set(map(classify, usual))
    groups.update(WRITTEN if groups else ())  # an example may belong with any group
    on_edges = (each for each in failing if each.bank_case.edges)
    failing = usual + [
        each for each in on_edges if not (each.bank_case.group in groups or classify(each) in kinds)
    ]
    edges = {each.bank_case.edges[0] for each in failing if len(each.bank_case.edges) == 1}
    failures: dict[str, list[CaseResult]] = {}
    for each in failing:
        if len(each.bank_case.edges) <= 1 or edges.isdisjoint(each.bank_case.edges):
            failures.setdefault(each.bank_case.credited_to, []).append(each)
    return failures


def list_symptoms(groups: Iterable[str], results: list[CaseResult]) -> list[Symptom]:
    """The main one is first: the commonest failure of the earliest group that often fails.

    Plain calls come before gradients, since code that changes its input trips autograd too.
    A cost that is too high comes last.
    """
    if not (failed := [result for result in results if not result.comparison.passed]):
        return []
    counts = Counter(result.bank_case.credited_to for result in results)
    places = {name: place for place, name in enumerate(groups)}
    found: dict[tuple[str, object], list[CaseResult]] = {}
    for group, failing in group_failures(failed).items():
        for each in failing:
            found.setdefault((group, classify(each)), []).append(each)
    for each in failed:  # these count even on an edge that another failure excuses
        if _rank_error(each) < len(OVERRIDING):
            found.setdefault((each.bank_case.credited_to, classify(each)), [each])

    def rank(symptom: Symptom) -> tuple[int, ...]:
        first, count = symptom.failing[0], len(symptom.failing)
        case = first.bank_case
        if (gravity := _rank_error(first)) < len(OVERRIDING):
            return gravity, case.size
        is_rare = count < COMMON * counts[symptom.group] or case.choices is None
        differentiates = case.steps[-1].role == "gradients"
        kind = (bool(case.edges), bool(case.expected.raised), differentiates, is_rare)
        return gravity, first.comparison.kind == "cost", *kind, places[symptom.group], -count

    return sorted((Symptom(group, failing) for (group, _), failing in found.items()), key=rank)


def classify(failed: CaseResult) -> object:
    """Equal for two failures that look like one fault."""
    comparison, error = failed.comparison, failed.comparison.run_error
    if error and error.kind == "raised" and comparison.kind == "error":
        return *error.types[:1], *error.frames[-1:], error.missing
    if error and comparison.kind == "error":
        return error.kind
    if comparison.kind == "cost":
        return "cost"
    if comparison.kind == "check":
        return "check", failed.bank_case.check
    step = failed.bank_case.steps[comparison.step or 0]
    return comparison.kind, step.role == "gradients"


def _rank_error(failed: CaseResult) -> int:
    error = failed.comparison.run_error
    return OVERRIDING.index(error.kind) if error and error.kind in OVERRIDING else len(OVERRIDING)
