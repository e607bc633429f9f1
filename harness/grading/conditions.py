"""Finds the condition on the inputs that separates failing cases from passing ones."""

import itertools
from collections import defaultdict
from collections.abc import Collection, Iterator

import numpy as np

from harness.cases.case import Case
from harness.cases.script import literal
from harness.cases.values import Array, Code, List, Tuple, Value
from harness.grading.trial import Marked
from harness.spec.signature import names_in

LEAST = 8  # passing cases that break the condition
CLEAR, LOOSE = 0.85, 0.5  # the share of the cases that meet it which must fail
CHANCE = 1e-6  # that the failures would all meet it by luck
Fact = tuple[str, set[int]]


def condition(marked: list[Marked], defaults: Collection[str]) -> str | None:
    """Every failing case meets it, and most cases that meet it fail."""
    # A check can miss a bug by chance, so what it passes is no evidence.
    if any((m.entry.expected.raised or m.entry.check) and not m.mark.passed for m in marked):
        return None
    drawn = [
        (each.entry.case, each.mark.passed)
        for each in marked
        if each.entry.choices is not None and not (each.entry.expected.raised or each.entry.check)
    ]
    # Nor is a case that goes through other steps.
    scripts = {_outline(case) for case, passed in drawn if not passed}
    drawn = [(case, passed) for case, passed in drawn if _outline(case) in scripts]
    if not (failing := {index for index, (_, passed) in enumerate(drawn) if not passed}):
        return None
    inputs = [case.inputs for case, _ in drawn]
    meeting: dict[str, set[int]] = defaultdict(set)
    for index, (case, _) in enumerate(drawn):
        mentioned = {name for step in case.steps for name in names_in(step.code)}
        left_out = (f"`{name}` is left out" for name in defaults if name not in mentioned)
        for fact in (*left_out, *_facts(case.inputs)):
            meeting[fact].add(index)

    def telling(fact: Fact) -> bool:
        # Cases that lack the input altogether say nothing about its value.
        name, cases = fact[0].split("`")[1], fact[1]
        having = sum(name in values for values in inputs)
        by_luck = (len(cases) / max(having, 1)) ** len(failing)
        return failing <= cases and having - len(cases) >= LEAST and by_luck < CHANCE

    facts = list(filter(telling, meeting.items()))
    bounds = list(filter(telling, _thresholds(inputs, failing)))
    pairs = [(f"{a} and {b}", x & y) for (a, x), (b, y) in itertools.combinations(facts, 2)]
    for candidates, share in ((facts, CLEAR), (bounds, CLEAR), (pairs, CLEAR), (facts, LOOSE)):
        text, cases = min(candidates, key=lambda fact: len(fact[1]), default=("", set()))
        if text and len(failing) >= share * len(cases):
            return f"It fails only when {text}."
    return None


def _outline(case: Case) -> tuple[str, ...]:
    return tuple(step.code.partition("(")[0] for step in case.steps if step.role != "input")


def _facts(inputs: dict[str, Value]) -> Iterator[str]:
    for name, value in inputs.items():
        yield f"`{name}` is None" if value is None else f"`{name}` is given"
        match value:
            case bool() | str() | Code():
                yield f"`{name}` is {literal(value)[:60]}"
            case int() | float():
                yield f"`{name}` is a Python {type(value).__name__}"
                yield from (f"`{name}` is {'' if value == n else 'not '}{n}" for n in (0, 1))
                yield f"`{name}` is {'negative' if value < 0 else 'not negative'}"
                if isinstance(value, int):
                    yield f"`{name}` is {'odd' if value % 2 else 'even'}"
                elif not value.is_integer():
                    yield f"`{name}` is not a whole number"
            case Array():
                yield f"`{name}` has dtype {value.dtype}"
                rank = len(value.shape)
                yield from (f"`{name}` is {'' if rank == n else 'not '}{n}-D" for n in range(5))
                yield f"`{name}` is {'not ' if value.strided else ''}contiguous"
            case Tuple() | List():
                yield f"`{name}` is {'a non-empty' if value.items else 'an empty'} sequence"
    whole = [(name, value) for name, value in inputs.items() if type(value) is int]
    for (one, first), (other, second) in itertools.combinations(sorted(whole), 2):
        yield f"`{one}` and `{other}` {'are equal' if first == second else 'differ'}"
        if first != second:
            yield f"`{one}` is {'greater' if first > second else 'less'} than `{other}`"
    for name, value in inputs.items():
        if isinstance(value, Array) and value.is_float and (value.flat() % 1).any():
            yield f"`{name}` holds fractions"


def _thresholds(inputs: list[dict[str, Value]], failing: set[int]) -> Iterator[Fact]:
    """Bounds that all the failing cases keep. They come last, as they fit chance most easily."""
    measures: dict[str, dict[int, float]] = defaultdict(dict)
    for index, values in enumerate(inputs):
        for name, value in values.items():
            if type(value) in (int, float) and isinstance(value, int | float):
                measures[f"`{name}`"][index] = value
            elif isinstance(value, Array) and value.size:
                measures[f"the largest magnitude in `{name}`"][index] = np.abs(value.flat()).max()
    for what, measure in measures.items():
        if failing <= measure.keys():
            low, high = min(measure[i] for i in failing), max(measure[i] for i in failing)
            yield f"{what} is {low:.4g} or more", {i for i, m in measure.items() if m >= low}
            yield f"{what} is {high:.4g} or less", {i for i, m in measure.items() if m <= high}
