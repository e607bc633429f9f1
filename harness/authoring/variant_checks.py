"""Which of a problem's variants are tried, and whether they differ."""

import itertools
import math
from collections.abc import Iterator, Sequence
from random import Random

from harness.authoring.mutant_runner import try_sources
from harness.service.problem_grader import ProblemGrader
from harness.spec.document import SpecFault
from harness.spec.problem import Problem
from harness.spec.reference import reference_source
from harness.spec.variants import Value, Variant, format_variant_id

MAX_SAMPLED = 48


def count(problem: Problem) -> int:
    return math.prod(map(len, problem.spec.parameters.values()))


def choose_graded(problem: Problem) -> list[str]:
    """The few variants to grade in full, the default first."""
    return list(dict.fromkeys(_format_id(problem, variant) for variant in _cover_values(problem)))


def choose_compared(problem: Problem) -> list[str]:
    """All the variants or, if there are many, some near the graded ones and some at random."""
    parameters = problem.spec.parameters
    if count(problem) <= MAX_SAMPLED:
        rows = itertools.product(*parameters.values())
        return [_format_id(problem, dict(zip(parameters, row, strict=True))) for row in rows]
    names = [
        _format_id(problem, variant | {name: value})
        for variant in _cover_values(problem)[:2]
        for name, values in parameters.items()
        for value in values
    ]
    random = Random(0)
    for _ in range(MAX_SAMPLED - len(set(names))):
        variant = {name: random.choice(values) for name, values in parameters.items()}
        names.append(_format_id(problem, variant))
    return list(dict.fromkeys(names))


def find_lookalikes(grader: ProblemGrader, variants: Sequence[Problem]) -> Iterator[SpecFault]:
    """A fault for the nearest other variant whose answer passes this one."""
    own = grader.problem
    others = [other for other in variants if other.id != own.id]
    passed = try_sources(grader, [reference_source(other) for other in others])
    differences = {
        other.id: [name for name, value in own.variant.items() if other.variant[name] != value]
        for other in itertools.compress(others, passed)
    }
    fewest = min(map(len, differences.values()), default=0)
    nearest = {tuple(names): other for other, names in differences.items() if len(names) == fewest}
    for names, other in nearest.items():
        text = (
            f"the answer to {other} also passes {own.id}; make the reference depend on "
            f"{' and '.join(name.upper() for name in names)}, or widen the inputs until it matters"
        )
        yield ("parameters", names[0]), text


def _cover_values(problem: Problem) -> list[Variant]:
    parameters = {name: _select_values(values) for name, values in problem.spec.parameters.items()}
    return [
        {name: values[min(turn, len(values) - 1)] for name, values in parameters.items()}
        for turn in range(max(map(len, parameters.values()), default=1))
    ]


def _select_values(values: list[Value]) -> list[Value]:
    """All the values if any is text. Of numbers, only the default, the greatest and the least."""
    numbers = [value for value in values if not isinstance(value, str)]
    if len(numbers) < len(values):
        return values
    return list(dict.fromkeys([numbers[0], max(numbers), min(numbers)]))


def _format_id(problem: Problem, variant: Variant) -> str:
    return format_variant_id(problem.base_id, problem.spec.parameters, variant)
