"""Finds the groups that a crudely wrong answer would pass, by spoiling the reference's results."""

from collections.abc import Callable, Iterator
from typing import get_args

import numpy as np
from msgspec.structs import replace

from harness.cases.values import Array, Dict, List, Numbers, Tuple, Value, list_leaves
from harness.grading.case_runner import CaseResult, CaseRunner
from harness.service.problem_grader import ProblemGrader
from harness.spec.checks import NO_REASON
from harness.spec.document import SpecFault
from harness.spec.model import Blunder
from harness.submission.model import Submission

Spoil = Callable[[Numbers], Numbers]
FLAT = ("zeros", "a constant")  # a group is blind to these even if they are the right results
REMEDY = "choose inputs on which its results are larger, vary more or are better conditioned"


def find_blind_spots(grader: ProblemGrader, reference: Submission) -> Iterator[SpecFault]:
    """A fault for each group that passes a blunder unexplained, and for each stale explanation."""
    spec, runner = grader.problem.spec, grader.make_runner(reference)
    cases = [each for each in grader.bank.cases if not (each.edges or each.expected.raised)]
    # A solution that fails has been reported already, and may have no results to spoil.
    results = [each for each in runner.run_cases(cases).results if each.comparison.passed]
    for name in spec.groups:
        own = [each for each in results if each.bank_case.group == name]
        blunder, part = next(_list_passing(runner, own), (None, ""))
        explained = spec.blind_spots.get(name, {})
        if blunder and blunder not in explained:
            remedy = "judge it more strictly" if spec.groups[name].check else REMEDY
            text = (
                f"{blunder} in its {part} would pass this group; {remedy}, or else say why under "
                f"`blind_spots`, as `{name}: {{{blunder}: {NO_REASON}}}`"
            )
            yield ("groups", name), text
        elif explained and not blunder and not spec.extends:
            yield ("blind_spots", name), "this group has no blind spot; remove this line"


def _list_passing(runner: CaseRunner, results: list[CaseResult]) -> Iterator[tuple[Blunder, str]]:
    """The gravest first. Gradients are spoilt apart, since right values could hide them."""
    for blunder in get_args(Blunder):
        for part, role in (("results", "show"), ("gradients", "gradients")):
            steps = [_find_steps(each, role) for each in results]
            values = [
                e.outcome.values[at] for e, own in zip(results, steps, strict=True) for at in own
            ]
            if not (numbers := _list_numbers(values)):
                continue
            spoil, kinds = _make_spoiler(blunder, numbers), {type(each) for each in numbers}
            outcomes = [
                replace(each.outcome, values=[
                    _spoil(value, spoil, int in kinds) if at in own else value
                    for at, value in enumerate(each.outcome.values)
                ])
                for each, own in zip(results, steps, strict=True)
            ]  # fmt: skip
            # Rounding whole numbers, or scaling zeros, is no error.
            is_wrong = outcomes != [each.outcome for each in results] or blunder in FLAT
            compared = runner.compare_all([each.bank_case for each in results], outcomes)
            if is_wrong and all(each.comparison.passed for each in compared):
                yield blunder, part


def _find_steps(result: CaseResult, role: str) -> list[int]:
    steps = zip(result.bank_case.case.steps, result.bank_case.expected.wants, strict=False)
    return [at for at, (step, want) in enumerate(steps) if want and step.role == role]


def _list_numbers(values: list[Value]) -> list[Array | float | int]:
    """The answers among these. Beside tensors or floats, Python's ints are shapes and counts."""
    leaves = list_leaves(values)
    arrays = [leaf for leaf in leaves if isinstance(leaf, Array) and leaf.data]
    floats = [leaf for leaf in leaves if isinstance(leaf, float)]
    return [*arrays, *floats] or [leaf for leaf in leaves if type(leaf) is int]


def _make_spoiler(blunder: Blunder, numbers: list[Array | float | int]) -> Spoil:
    match blunder:
        case "zeros":
            return np.zeros_like
        case "a constant":
            parts = [each.flat() if isinstance(each, Array) else [each] for each in numbers]
            middle = np.median(np.concatenate(parts).astype(np.float64))
            return lambda values: np.full_like(values, middle)
        case "a 1% error":
            return lambda values: values * 1.01 if values.dtype.kind == "f" else values
    return _round_to_half


def _round_to_half(values: Numbers) -> Numbers:
    """To float16's 11 bits, without its narrow range, which any large result would overflow."""
    if values.dtype.kind != "f":
        return values
    fraction, exponent = np.frexp(values)
    return np.asarray(np.ldexp(fraction.astype(np.float16).astype(values.dtype), exponent))


def _spoil(value: Value, spoil: Spoil, ints_too: bool) -> Value:
    if isinstance(value, Tuple | List):
        return replace(value, items=[_spoil(item, spoil, ints_too) for item in value.items])
    if isinstance(value, Dict):
        return replace(value, items={k: _spoil(v, spoil, ints_too) for k, v in value.items.items()})
    if isinstance(value, Array) and value.data:
        with np.errstate(all="ignore"):
            return replace(value, data=Array.of(spoil(value.numpy()), value.dtype).data)
    if isinstance(value, float) or (ints_too and type(value) is int):
        number: Value = spoil(np.array(value)).item()
        return number
    return value
