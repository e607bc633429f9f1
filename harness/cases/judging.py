"""A spec's expressions over a case's results: reconstructions, and targets to reach.

The host works them out from the data that a worker returned, so no submission has a part in that.
"""

import ast
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace

from harness.cases.case import Case, Step
from harness.cases.expressions import BadInputs, Inputs
from harness.cases.values import Array, Tuple, Value, from_python, map_arrays
from harness.internals.cpython import parse_expression
from harness.spec.signature import list_shown

WORDS = {
    ast.GtE: "at least", ast.Gt: "over", ast.LtE: "at most", ast.Lt: "under", ast.Eq: "exactly",
}  # fmt: skip


class _Results(Inputs):
    """A case's inputs and, by the names that its steps show, its results."""

    def __init__(self, case: Case, values: Sequence[Value], held_out: Mapping[str, Value]) -> None:
        self.values = {**case.inputs, **held_out, **dict(_name_results(case.steps, values))}
        self.domains: Any = self.values

    def value(self, name: str) -> Value:
        return map_arrays(self.values[name], _widen)


def _widen(array: Array) -> Array:
    return Array.of(array.numpy(), "float64") if array.is_float and array.data else array


def _name_results(steps: Sequence[Step], values: Sequence[Value]) -> Iterator[tuple[str, Value]]:
    for step, value in zip(steps, values, strict=False):
        if names := list_shown(step.code) if step.role == "show" else []:
            parts = value.items if names[1:] and isinstance(value, Tuple) else [value]
            yield from zip(names, parts, strict=False)


def reconstruct(case: Case, values: list[Value]) -> list[Value]:
    """The steps' values, with those filled in that are worked out from the others."""
    filled = list(values)
    for at, step in enumerate(case.steps[: len(values)]):
        if step.role == "by":
            with np.errstate(all="ignore"):
                found = _Results(case, values[:at], {}).evaluate(step.code)
            filled[at] = map_arrays(from_python(found, True), lambda a: replace(a, ndarray=True))
    return filled


def find_missed_target(
    targets: Mapping[str, str], case: Case, values: Sequence[Value], held_out: Mapping[str, Value]
) -> str | None:
    """What to say of the first target that the values miss."""
    results = _Results(case, values, held_out)
    with np.errstate(all="ignore"):
        for name, condition in targets.items():
            try:
                if not results.holds(condition):
                    return _describe_miss(name, condition, results)
            except BadInputs as error:
                return f"{name} cannot be measured: {error}"
    return None


def _describe_miss(name: str, condition: str, results: _Results) -> str:
    match parse_expression(condition.strip()):
        case ast.Compare(left, [sign], [right]) if type(sign) in WORDS:
            found, bound = (results.evaluate(ast.unparse(side)) for side in (left, right))
            if all(np.ndim(each) == 0 and np.isreal(each) for each in (found, bound)):
                return f"{name} is {found:.4g}; it should be {WORDS[type(sign)]} {bound:.4g}"
    return f"the target “{name}” is missed: `{condition.strip()}` should hold"
