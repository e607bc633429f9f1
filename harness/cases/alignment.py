"""Brings an answer that is not unique as near to another as its freedom allows.

What then differs is a real difference, and is judged by the usual tolerance.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from harness.cases.values import Array, List, Numbers, Tuple, Value, is_float, leaves, list_leaves
from harness.spec.model import ANYTHING


def align(got: Value, like: Value, up_to: Sequence[str]) -> Value:
    """`got`, rearranged to resemble `like`. One of another form is left as it is."""
    if isinstance(like, List) and isinstance(got, List) and not _holds_numbers(like):
        is_same = Counter(map(repr, got.items)) == Counter(map(repr, like.items))
        if is_same and "permutation" in up_to:
            return like
    if not (up_to and has_form_of(got, like)):
        return got
    if ANYTHING in up_to:
        return like
    ours, theirs = _list_arrays(got), _list_arrays(like)
    if not (ours and can_align(like, up_to)):
        return got
    found, wanted = [each.numpy() for each in ours], [each.numpy() for each in theirs]
    with np.errstate(all="ignore"):
        if "relabelling" in up_to:
            found = list(map(_relabel, found, wanted))
        else:
            found = _match_rows(found, wanted, "sign" in up_to, "permutation" in up_to)
    parts: list[Value] = [
        replace(each, data=Array.of(numbers, each.dtype).data)
        for each, numbers in zip(ours, found, strict=True)
    ]
    return Tuple(parts) if isinstance(got, Tuple) else parts[0]


def can_align(value: Value, up_to: Sequence[str]) -> bool:
    """Whether a result of this form can be compared up to these."""
    if ANYTHING in up_to:
        return True
    if isinstance(value, List):
        return tuple(up_to) == ("permutation",) and not _holds_numbers(value)
    arrays = _list_arrays(value)
    if "relabelling" in up_to:
        return bool(arrays) and not any(each.is_float for each in arrays)
    return bool(arrays) and len({each.shape[0] for each in arrays}) == 1


def has_form_of(got: Value, like: Value) -> bool:
    """Whether the types and shapes agree. A float of another width does, as the oracle's are."""

    def outline(value: Value) -> list[object]:
        return [type(value), *((path, _describe(leaf)) for path, leaf in leaves(value))]

    return outline(got) == outline(like)


def _describe(leaf: Value) -> object:
    if isinstance(leaf, Array):
        return leaf.shape, leaf.is_float or leaf.dtype, leaf.ndarray, leaf.data is None
    return type(leaf)


def _holds_numbers(value: Value) -> bool:
    return any(is_float(leaf) or isinstance(leaf, Array) for leaf in list_leaves([value]))


def _list_arrays(value: Value) -> list[Array]:
    """The array, or those of a tuple. Nothing, if anything else is there."""
    parts = value.items if isinstance(value, Tuple) else [value]
    arrays = [part for part in parts if isinstance(part, Array) and part.shape]
    return arrays if len(arrays) == len(parts) else []


def _match_rows(
    found: list[Numbers], wanted: list[Numbers], flips: bool, reorders: bool
) -> list[Numbers]:
    """The arrays' rows move together. A vector that may only flip counts as one row."""
    count = len(found[0]) if reorders or found[0].ndim > 1 else 1
    if not all(each.size for each in found):
        return found
    ours, theirs = (
        np.hstack([each.reshape(count, -1).astype(np.float64) for each in side])
        for side in (found, wanted)
    )
    order = _pair_rows(ours, theirs, flips) if reorders else np.arange(count)
    is_opposed = flips & ((ours[order] * theirs).sum(1, keepdims=True) < 0)
    rows = (each.reshape(count, -1)[order] for each in found)
    signed = (np.where(is_opposed, -each, each) if flips else each for each in rows)
    return [each.reshape(old.shape) for each, old in zip(signed, found, strict=True)]


def _pair_rows(ours: Numbers, theirs: Numbers, flips: bool) -> Numbers:
    """For each of their rows, the index of the nearest of ours that is still free."""
    order = np.empty(len(ours), np.int64)
    if ours.shape[1] == 1:  # sorting does it
        keys = [np.abs(each[:, 0]) if flips else each[:, 0] for each in (ours, theirs)]
        order[keys[1].argsort()] = keys[0].argsort()
        return order
    free = np.arange(len(ours))
    for at, row in enumerate(theirs):
        distances = np.abs(ours[free] - row).max(1)
        if flips:
            distances = np.minimum(distances, np.abs(ours[free] + row).max(1))
        nearest = np.nan_to_num(distances, nan=np.inf).argmin()
        order[at], free = free[nearest], np.delete(free, nearest)
    return order


def _relabel(found: Numbers, wanted: Numbers) -> Numbers:
    """Each label takes the name that its first element should have, if no other has taken that."""
    labels, firsts, places = np.unique(found.ravel(), return_index=True, return_inverse=True)
    names = wanted.ravel()[firsts].astype(np.int64)
    is_repeat = np.ones(len(labels), bool)
    is_repeat[np.unique(names, return_index=True)[1]] = False
    names[is_repeat] = int(wanted.max(initial=0)) + 1 + np.arange(is_repeat.sum())
    relabelled: Numbers = names[places].reshape(found.shape)
    return relabelled
