"""Finds the condition on the inputs that separates failing cases from passing ones."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from harness.cases.case import Case
from harness.cases.script import literal
from harness.cases.values import Array, Code, List, Tuple, Value
from harness.grading.case_runner import CaseResult
from harness.spec.domains import list_shapes
from harness.spec.model import ArrayOf
from harness.spec.problem import Problem
from harness.spec.signature import names_in

MIN_PASSING = 8  # passing cases that break the condition
CLEAR, LOOSE = 0.85, 0.5  # the share of the cases that meet it which must fail
CHANCE = 1e-6  # the greatest accepted chance that all the failures meet it by luck


class Fact(NamedTuple):
    name: str  # of the input that it is about
    text: str
    cases: set[int]  # those that meet it, by index


def find_condition(results: list[CaseResult], problem: Problem, only: bool) -> str | None:
    """Describes a condition that every failing case meets, and under which most cases fail.

    `only` says that the submission fails in no other way.
    """
    # A check can miss a bug by chance, so what it passes is no evidence.
    drawn = []
    for result in results:
        bank_case, passed = result.bank_case, result.comparison.passed
        if bank_case.expected.raised or bank_case.check:
            if not passed:
                return None
        elif bank_case.choices is not None:
            drawn.append((bank_case.case, passed))
    # A case that goes through other steps than the failing ones is no evidence either.
    scripts = {outline(case) for case, passed in drawn if not passed}
    drawn = [(case, passed) for case, passed in drawn if outline(case) in scripts]
    if not (failing := {index for index, (_, passed) in enumerate(drawn) if not passed}):
        return None
    inputs = [case.inputs for case, _ in drawn]
    meeting: dict[tuple[str, str], set[int]] = defaultdict(set)
    for index, (case, _) in enumerate(drawn):
        mentioned = {name for step in case.steps for name in names_in(step.code)}
        left_out = ((name, "is left out") for name in problem.defaults if name not in mentioned)
        for fact in (*left_out, *_list_facts(case.inputs)):
            meeting[fact].add(index)

    def is_evidence(fact: Fact) -> bool:
        # Cases that lack the input altogether say nothing about its value.
        having = sum(fact.name in values for values in inputs)
        by_luck = (len(fact.cases) / max(having, 1)) ** len(failing)
        enough_pass = having - len(fact.cases) >= MIN_PASSING
        return failing <= fact.cases and enough_pass and by_luck < CHANCE

    every_fact = (Fact(name, f"`{name}` {text}", cases) for (name, text), cases in meeting.items())
    facts = list(filter(is_evidence, every_fact))
    bounds = list(filter(is_evidence, _find_bounds(inputs, failing)))
    pairs = [
        Fact(a.name, f"{a.text} and {b.text}", a.cases & b.cases)
        for a, b in itertools.combinations(facts, 2)
    ]
    for candidates, share in ((facts, CLEAR), (bounds, CLEAR), (pairs, CLEAR), (facts, LOOSE)):
        _, text, cases = min(candidates, key=lambda fact: len(fact.cases), default=("", "", ()))
        if text and len(failing) >= share * len(cases):
            way = "" if only else " in this way"
            return f"It fails{way} only when {text}.{_explain_sizes(text, problem)}"
    return None


def _explain_sizes(text: str, problem: Problem) -> str:
    """A size is no argument, so the failing call does not show what it is."""
    shapes = []
    for name, domain in problem.spec.arguments.items():
        shape = list_shapes(domain)[0] if isinstance(domain, ArrayOf) else []
        if sizes := [size for size in shape if size in problem.spec.sizes and f"`{size}`" in text]:
            shapes.append(f" `{name}` has shape ({', '.join(map(str, shape))}).")
            text = text.replace(f"`{sizes[0]}`", "")
    return "".join(shapes)


def outline(case: Case) -> tuple[str, ...]:
    """Equal for cases that go through the same steps, whatever their arguments."""
    return tuple(step.code.partition("(")[0] for step in case.steps if step.role != "input")


def _list_facts(inputs: dict[str, Value]) -> Iterator[tuple[str, str]]:
    """Yields an input's name, and the words that follow it, such as "is None"."""
    for name, value in inputs.items():
        yield from ((name, text) for text in _describe(value))
    whole = [(name, value) for name, value in inputs.items() if type(value) is int]
    for (one, first), (other, second) in itertools.combinations(sorted(whole), 2):
        yield one, f"and `{other}` {'are equal' if first == second else 'differ'}"
        if first != second:
            yield one, f"is {'greater' if first > second else 'less'} than `{other}`"
    for name, value in inputs.items():
        if isinstance(value, Array) and value.is_float and (value.flat() % 1).any():
            yield name, "holds fractions"


def _describe(value: Value) -> Iterator[str]:
    yield "is None" if value is None else "is given"
    match value:
        case bool() | str() | Code():
            yield f"is {literal(value)[:60]}"
        case int() | float():
            yield f"is a Python {type(value).__name__}"
            yield from (f"is {'' if value == n else 'not '}{n}" for n in (0, 1))
            yield f"is {'negative' if value < 0 else 'not negative'}"
            if isinstance(value, int):
                yield f"is {'odd' if value % 2 else 'even'}"
            elif not value.is_integer():
                yield "is not a whole number"
        case Array():
            yield f"has dtype {value.dtype}"
            yield from (f"is {'' if len(value.shape) == n else 'not '}{n}-D" for n in range(5))
            yield f"is {'not ' if value.strided else ''}contiguous"
        case Tuple() | List():
            yield f"is {'a non-empty' if value.items else 'an empty'} sequence"


def _find_bounds(inputs: list[dict[str, Value]], failing: set[int]) -> Iterator[Fact]:
    """Bounds that all the failing cases meet. They are tried late, as they often fit by luck."""
    measures: dict[tuple[str, str], dict[int, float]] = defaultdict(dict)
    for index, values in enumerate(inputs):
        for name, value in values.items():
            if isinstance(value, int | float) and not isinstance(value, bool):
                measures[name, f"`{name}`"][index] = value
            elif isinstance(value, Array) and value.size:
                what = f"the largest magnitude in `{name}`"
                measures[name, what][index] = np.abs(value.flat()).max()
    for (name, what), measure in measures.items():
        if failing <= measure.keys():
            low, high = min(measure[i] for i in failing), max(measure[i] for i in failing)
            above = {index for index, size in measure.items() if size >= low}
            below = {index for index, size in measure.items() if size <= high}
            yield Fact(name, f"{what} is {low:.4g} or more", above)
            yield Fact(name, f"{what} is {high:.4g} or less", below)
