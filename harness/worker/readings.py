"""Reads one evaluation of a condition: the ways that it went, and the numbers that it compared."""

import math
from contextlib import suppress
from types import ModuleType
from typing import Any

import numpy as np
import torch
from msgspec.structs import replace

from harness.internals.torch import without_overrides
from harness.protocol.conditions import FALSE, LIMITS, MAX_MAGNITUDE, TESTS, TRUE, Kind, Pair

MAX_ELEMENTS = 2**18
MAX_MEMBERS = 64
# Only exact types are read, so that no method of the submission's own is called.
NUMBERS = frozenset((int, float, bool, np.int64, np.int32, np.float64, np.float32, np.bool_))
TENSORS = frozenset((torch.Tensor, torch.nn.Parameter))
ARRAYS = TENSORS | {np.ndarray}
SEQUENCES = frozenset((tuple, list, torch.Size))
# The whole numbers up to which each narrow type holds every one.
CAPACITIES = {"int8": 127, "uint8": 255, "bfloat16": 256, "float16": 2048, "int16": 32767}
COLLECTIONS = SEQUENCES | {set, frozenset, dict, range, str, bytes}


def read(kind: Kind, operands: list[Any], value: Any) -> tuple[int, Pair | None]:
    """`value` is a test's result. For the other kinds it is the bound, the limit or the key."""
    if kind == "store":
        return TRUE, None
    if kind in TESTS:
        if len(sides := [each for each in operands if type(each) is not ModuleType]) > 1:
            if kind != "predicate":
                return _find_ways(value), _pair(sides[0], sides[1])
            # `allclose` turns only when its farthest elements meet.
            pair = _pair(sides[0], sides[1], farthest=True)
            return _find_ways(value), pair and replace(pair, of_sizes=False)
        return _find_ways(value), _pair(value, 0) if type(value) in (int, float) else None
    if kind == "cast":
        return _read_cast(next((each for each in operands if type(each) in ARRAYS), None), value)
    if kind == "lookup":
        pair = _pair(value, operands[0])
        return (TRUE if pair.distance == (0, 0) else FALSE) if pair else 0, pair
    if kind in LIMITS:
        if type(value) is not int:
            return 0, None
        subject, value = _measure(operands[-1]) if kind == "limit" else operands[-1], abs(value)
    else:
        subject = next(each for each in operands if type(each) in NUMBERS | ARRAYS)
    if type(subject) in NUMBERS and type(value) in NUMBERS:
        return FALSE * bool(subject < value) | TRUE * bool(subject > value), _pair(subject, value)
    left, right = _broadcast(subject, value)
    ways = FALSE * bool((left < right).any()) | TRUE * bool((left > right).any())
    return ways, _pick_elements(left, right)


def _read_cast(source: Any, result: Any) -> tuple[int, Pair | None]:
    """With no source, as for `arange`, the result shows how near it came."""
    before = "" if source is None else _name_dtype(source)
    after = _name_dtype(result)
    # A mask always fits, and any case shows the rounding of floats.
    if before in (after, "bool") or ("float" in before and "float" in after):
        return 0, None
    peak = float(np.abs(_to_numpy(result if source is None else source), dtype=np.float64).max())
    return TRUE if peak > CAPACITIES[after] else FALSE, _pair(peak, CAPACITIES[after])


def _name_dtype(array: Any) -> str:
    if type(array) not in ARRAYS:
        raise TypeError("not an array")
    with without_overrides():
        return str(array.dtype).removeprefix("torch.")


def _find_ways(result: Any) -> int:
    if type(result) in ARRAYS:
        count = np.count_nonzero(elements := _to_numpy(result))
        return TRUE * bool(count) | FALSE * bool(count < elements.size)
    if result is None or type(result) in NUMBERS or type(result) in COLLECTIONS:
        return TRUE if result else FALSE
    return 0


def _measure(subject: Any) -> Any:
    """What a limit limits: a number, or a length."""
    if type(subject) in ARRAYS:
        return max(subject.shape, default=1)
    return len(subject) if type(subject) in COLLECTIONS else subject


def _pair(left: Any, right: Any, *, farthest: bool = False) -> Pair | None:
    kinds = type(left), type(right)
    if NUMBERS.issuperset(kinds):
        is_moderate = abs(left) <= MAX_MAGNITUDE and abs(right) <= MAX_MAGNITUDE
        return Pair(float(left), float(right), kinds == (int, int)) if is_moderate else None
    if (NUMBERS | ARRAYS).issuperset(kinds):
        with suppress(ValueError):  # `torch.equal` takes shapes that do not broadcast
            return _pick_elements(*_broadcast(left, right), farthest)
    if kinds[1] not in COLLECTIONS or kinds[1] in (str, bytes) or not 0 < len(right) <= MAX_MEMBERS:
        return None
    if kinds[0] in SEQUENCES and NUMBERS.issuperset(map(type, right)):  # as in `shape == (2, 3)`
        if len(left) != len(right):
            return Pair(len(left), len(right), True, MAX_MEMBERS)
        parts = list(filter(None, map(_pair, left, right)))
        unequal = [part for part in parts if part.left != part.right] or parts[-1:]
        return (
            replace(unequal[0], further=sum(p.left != p.right for p in unequal[1:]))
            if parts
            else None
        )
    members = (_pair(left, each) for each in right if type(each) in NUMBERS | SEQUENCES)
    return min(filter(None, members), key=_rank_member, default=None)


def _rank_member(pair: Pair) -> tuple[tuple[int, float], float]:
    return pair.distance, pair.right  # a set's order must not matter


def _broadcast(left: Any, right: Any) -> tuple[Any, Any]:
    sides = _to_numpy(left), _to_numpy(right)
    if math.prod(np.broadcast_shapes(sides[0].shape, sides[1].shape)) > MAX_ELEMENTS:
        raise ValueError("too large to read")
    return sides


def _pick_elements(left: Any, right: Any, farthest: bool = False) -> Pair | None:
    """The two that are nearest to each other, or else farthest."""
    with np.errstate(all="ignore"):
        gaps = np.fmin(np.abs(np.subtract(left, right, dtype=np.float64)), np.inf)
    if not gaps.size:
        return None
    place = gaps.argmax() if farthest else gaps.argmin()
    sides = (
        side if side.size == 1 else np.broadcast_to(side, gaps.shape) for side in (left, right)
    )
    return _pair(*(float(side.flat[place % side.size]) for side in sides))


def _to_numpy(value: Any) -> Any:
    if type(value) not in TENSORS:
        if type(value) not in NUMBERS | ARRAYS:
            raise TypeError("not a number")
        return np.asarray(value)
    with without_overrides():
        return (value.detach().float() if value.dtype is torch.bfloat16 else value).numpy(
            force=True
        )
