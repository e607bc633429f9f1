"""What the oracle says a case should give."""

import functools
import itertools
from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from harness.cases import values
from harness.cases.values import (
    Array,
    Dict,
    List,
    Numbers,
    Opaque,
    Tuple,
    Value,
    is_float,
    leaves,
    list_leaves,
)
from harness.protocol.messages import Outcome, RunError


class ExpectedValue(Struct, frozen=True, dict=True):
    """One step's result. Its float leaves lie end to end in `target` and `allowance`."""

    form: Value  # types, shapes and dtypes, and the values of everything but floats
    target_bytes: bytes = b""
    allowance_bytes: bytes = b""
    up_to: tuple[str, ...] = ()  # as its step has it
    reconstructed: bool = False  # whether it is worked out from the other results

    @functools.cached_property
    def target(self) -> Numbers:
        return Array("float64", (len(self.target_bytes) // 8,), self.target_bytes).flat()

    @functools.cached_property
    def allowance(self) -> Numbers:
        return Array("float32", (len(self.allowance_bytes) // 4,), self.allowance_bytes).flat()

    def spans(self) -> Iterator[tuple[str, tuple[int, ...], slice]]:
        """Each float leaf's path, shape and place."""
        at = 0
        for path, leaf in leaves(self.form):
            if is_float(leaf):
                shape, size = (leaf.shape, leaf.size) if isinstance(leaf, Array) else ((), 1)
                yield path, shape, slice(at, at := at + size)

    def loosen(self, share: float) -> "ExpectedValue":
        import numpy as np

        allowance = self.allowance.copy()
        for _, _, span in self.spans() if allowance.size else ():
            floor = share * find_peak(self.target[span])
            allowance[span] = np.maximum(allowance[span], min(floor, 1e38))
        return replace(self, allowance_bytes=allowance.tobytes())

    def to_value(self) -> Value:
        """The result, with each float at its target."""
        floats = (self.target[span].reshape(shape) for _, shape, span in self.spans())

        def visit(value: Value) -> Value:
            if isinstance(value, Array) and value.is_float:
                return replace(value, data=Array.of(next(floats), value.dtype).data)
            if isinstance(value, Tuple | List):
                return replace(value, items=list(map(visit, value.items)))
            if isinstance(value, Dict):
                filled = {key: visit(value.items[key]) for key in sorted(value.items)}
                return replace(value, items=value.items | filled)
            return float(next(floats)) if is_float(value) else value

        return visit(self.form)

    def plain(self) -> Any:
        """Nested lists to six or more digits, as an example's `output` is written."""
        import numpy as np

        floats = (self.target[span].reshape(shape) for _, shape, span in self.spans())

        def visit(value: Value) -> Any:
            if is_float(value):
                return np.vectorize(_shorten, otypes=[float])(next(floats)).tolist()
            if isinstance(value, Tuple | List):
                return [visit(item) for item in value.items]
            if isinstance(value, Dict):
                return {key.strip("'"): visit(value.items[key]) for key in sorted(value.items)}
            if isinstance(value, Array):
                return value.numpy().tolist()
            if isinstance(value, values.Exact):
                return value.text
            return value.what if isinstance(value, Opaque) else value

        return visit(self.form)


def _shorten(number: float) -> float:
    number = float(number)
    return float(f"{number:.6g}") if 1e-12 < abs(number) < 1e-3 else round(number, 6) + 0.0


class Expected(Struct, frozen=True, omit_defaults=True):
    wants: list[ExpectedValue | None]  # for each step that finishes; None is not compared
    raised: RunError | None = None  # by the step after those
    changed: list[str] = []
    tie: bool = False  # rounding alone could change a discrete result
    fault: str | None = None  # what the reference does that no reference may
    uncompared: list[Opaque] = []  # the parts of its results that are not data
    used: float = 0.0  # the share of the allowance that the reference's own float32 run uses
    operations: int = 0  # how many torch calls the reference makes, as a measure of the case's cost

    def loosen(self, share: float) -> "Expected":
        """With no allowance below this share of its tensor's largest magnitude."""
        return replace(self, wants=[want and want.loosen(share) for want in self.wants])


def find_peak(numbers: Numbers) -> float:
    """The largest finite magnitude."""
    import numpy as np

    return float(np.abs(numbers).max(initial=0, where=np.isfinite(numbers)))


def flatten_floats(value: Value) -> Numbers:
    if isinstance(value, Array) and value.is_float:
        return value.flat()
    import numpy as np

    parts = [
        leaf.flat() if isinstance(leaf, Array) else np.array([leaf])
        for leaf in list_leaves([value])
        if is_float(leaf)
    ]
    return parts[0] if len(parts) == 1 else np.concatenate([np.zeros(0), *parts])


def select_compared(expected: Expected, outcome: Outcome) -> list[Value]:
    """The values that count, as a check gets them."""
    pairs = zip(expected.wants, outcome.values, strict=False)
    return [select_part(want, got) for want, got in pairs if want]


def select_part(want: ExpectedValue, got: Value) -> Value:
    """The part of a result that is compared, in the form that is compared.

    Of a loop's results, keeps those of the expressions for which the reference gives data.
    """
    if isinstance(want.form, Dict) and want.form.loop:
        found = got.items if isinstance(got, Dict) else {}
        got = Dict({key: found.get(key) for key in want.form.items})
    got = _unwrap_numbers(want.form, got)
    if not want.up_to or _list_dtypes(got) != _list_dtypes(want.form):
        return got
    from harness.cases.alignment import align

    return align(got, want.to_value(), want.up_to)


def _list_dtypes(value: Value) -> list[str]:
    return [leaf.dtype for _, leaf in leaves(value) if isinstance(leaf, Array)]


def _unwrap_numbers(want: Value, got: Value) -> Value:
    """A 0-d tensor serves wherever a Python number is wanted."""
    match want, got:
        case int() | float(), Array(shape=(), data=bytes()) as array:
            number: Value = array.flat().item()
            return number
        case int() | float(), Array(shape=(), device="meta"):  # it has no value to judge
            return want
        case Tuple([*first, last]) | List([*first, last]), Tuple(items) | List(items):
            wanted = itertools.chain(first, itertools.repeat(last))
            items = list(map(_unwrap_numbers, wanted, items))
            return Tuple(items) if isinstance(got, Tuple) else List(items)
        case Dict(parts), Dict(found) as whole:
            return replace(
                whole, items={k: _unwrap_numbers(parts.get(k), v) for k, v in found.items()}
            )
    return got
