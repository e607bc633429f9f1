"""Finds the condition on the inputs that separates failing cases from passing ones."""

import itertools
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from harness.cases.script import literal
from harness.cases.values import Array, Code, List, Tuple, Value
from harness.grading.trial import Marked

LEAST = 8  # passing cases that break the condition
CLEAR, LOOSE = 0.85, 0.5  # the share of the cases that meet it which must fail
CHANCE = 1e-6  # that the failures would all meet it by luck
Fact = tuple[str, set[int]]


def condition(marked: list[Marked]) -> str | None:
    """Every failing case meets it, and most cases that meet it fail."""
    drawn = [m for m in marked if m.entry.choices is not None and not m.entry.expected.raised]
    failing = {index for index, each in enumerate(drawn) if not each.mark.passed}
    if not failing or any(m.entry.expected.raised and not m.mark.passed for m in marked):
        return None
    inputs = [each.entry.case.inputs for each in drawn]
    meeting: dict[str, set[int]] = defaultdict(set)
    for index, values in enumerate(inputs):
        for fact in _facts(values):
            meeting[fact].add(index)

    def telling(fact: Fact) -> bool:
        # Cases that lack the input altogether say nothing about its value.
        name, cases = fact[0].split("`")[1], fact[1]
        having = sum(name in values for values in inputs)
        by_luck = (len(cases) / having) ** len(failing)
        return failing <= cases and having - len(cases) >= LEAST and by_luck < CHANCE

    facts = list(filter(telling, meeting.items()))
    bounds = list(filter(telling, _thresholds(inputs, failing)))
    pairs = [(f"{a} and {b}", x & y) for (a, x), (b, y) in itertools.combinations(facts, 2)]
    for candidates, share in ((facts, CLEAR), (bounds, CLEAR), (pairs, CLEAR), (facts, LOOSE)):
        text, cases = min(candidates, key=lambda fact: len(fact[1]), default=("", set()))
        if text and len(failing) >= share * len(cases):
            return f"It fails only when {text}."
    return None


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
