"""Compares traced tensors by the values that they hold, whatever their layout."""

import bisect
import itertools
import math
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from harness.cases.values import Array, Exact, Numbers, Value, leaves
from harness.protocol.trace import NODE, PYTHON, Node, Trace

# Two routes to one value differ by rounding: this much of the value, and of its tensor's largest.
RELATIVE, OF_LARGEST = 1e-5, 2e-6
MASK_BELOW, MASK = -9e8, -1e4  # what code puts in place of minus infinity
CHANCE = 1e-3  # the greatest accepted chance that a tensor's values are all found by luck
NEIGHBOURHOOD = 200  # in roundings; the right values within it say how likely luck is
MAX_AXES = 5  # for trying each order of them


@dataclass(eq=False)
class Tensor:
    """A node of a trace, with its parents looked up."""

    index: int
    node: Node
    parents: list["Tensor"]

    @classmethod
    def holding(cls, numbers: Numbers) -> "Tensor":
        """One that is in no trace, to compare others with."""
        return cls(-1, Node(Array.of(numbers, "float64"), "", None, None, [], False), [])

    @cached_property
    def numbers(self) -> Numbers:
        return self.node.array.numpy().astype(np.float64)

    @cached_property
    def values(self) -> Numbers:
        """Sorted and distinct, without what masks and padding leave: 0, infinity and the like."""
        values = np.unique(self.numbers)
        is_kept = (values > MASK_BELOW) & (values < np.inf) & (values != MASK) & (values != 0)
        kept: Numbers = values[is_kept]
        return kept

    @cached_property
    def rounding(self) -> Numbers:
        sizes = np.abs(self.values)
        rounding: Numbers = RELATIVE * sizes + OF_LARGEST * sizes.max(initial=0)
        return rounding

    @cached_property
    def is_plain(self) -> bool:
        """Whether it is a mask, indices or a constant, which any code may hold by chance."""
        constant = len(self.values) == 1 and all(parent.is_plain for parent in self.parents)
        return (constant and self.node.operation not in ("", PYTHON)) or not (self.values % 1).any()

    @cached_property
    def is_copy(self) -> bool:
        """Whether it only selects and moves its parents' values."""
        held = np.concatenate([np.zeros(0), *(parent.values for parent in self.parents)])
        return bool(len(held)) and set(held.tolist()).issuperset(self.values.tolist())

    @cached_property
    def is_finite(self) -> bool:
        return bool(np.isfinite(self.numbers).all())

    def lies_in(self, values: Numbers) -> bool:
        return bool(count_near(self.values, self.rounding, values).all())

    def has_values_of(self, other: "Tensor") -> bool:
        return self.lies_in(other.values) and other.lies_in(self.values)

    def equals(self, other: "Tensor") -> bool:
        """Whether the two hold the same values in the same places."""
        return self._is_near(self.numbers.squeeze(), other.numbers.squeeze())

    def equals_transposed(self, other: "Tensor") -> bool:
        """Whether they are equal once the axes are put in some order."""
        own, theirs = self.numbers.squeeze(), other.numbers.squeeze()
        orders = itertools.permutations(range(own.ndim)) if own.ndim <= MAX_AXES else ()
        return any(self._is_near(own.transpose(order), theirs) for order in orders)

    def masks(self, other: "Tensor") -> bool:
        """Whether it is the other with some elements blanked, and the rest left in place."""
        if self.numbers.shape != other.numbers.shape:
            return False
        moved = (self.numbers != other.numbers) & np.isin(self.numbers, self.values)
        return not moved.any()

    def find_factor(self, other: "Tensor") -> float | None:
        """What the other's values are multiplied by, if that gives these."""
        if len(self.values) < 3 or not 0.5 < len(other.values) / len(self.values) < 2:
            return None
        size = max(-self.values[0], self.values[-1]) / max(-other.values[0], other.values[-1])
        for factor, values in ((size, other.values), (-size, other.values[::-1])):
            ends = (abs(self.values[i] - factor * values[i]) <= self.rounding[i] for i in (0, -1))
            if all(ends) and self.has_values_of(Tensor.holding(factor * values)):
                return float(factor)
        return None

    def _is_near(self, own: Numbers, theirs: Numbers) -> bool:
        if own.shape != theirs.shape:
            return False
        own, theirs = (np.where((n > MASK_BELOW) & (n != MASK), n, 0) for n in (own, theirs))
        return bool((np.abs(own - theirs) <= self.rounding.max(initial=0)).all())


def link(trace: Trace) -> list[Tensor]:
    tensors: list[Tensor] = []
    for index, node in enumerate(trace.nodes):
        tensors.append(Tensor(index, node, [tensors[parent] for parent in node.parents]))
        tensors[-1].is_plain  # noqa: B018  # in order, so that it never recurses
    return tensors


def list_results(tensors: list[Tensor], values: list[Value]) -> dict[str, Tensor]:
    """The tensors in these steps' results, each by its path within its step."""
    by_text = {str(tensor.index): tensor for tensor in tensors}
    parts = (part for value in values for part in leaves(value))
    nodes = ((path, leaf) for path, leaf in parts if isinstance(leaf, Exact) and leaf.kind == NODE)
    return {path: by_text[leaf.text] for path, leaf in nodes if leaf.text in by_text}


def list_ancestors(tensors: list[Tensor]) -> list[Tensor]:
    """These and all that fed them, in the order they were made."""
    found, pending = set(tensors), list(tensors)
    while pending:
        new = [parent for parent in pending.pop().parents if parent not in found]
        found.update(new)
        pending += new
    return sorted(found, key=lambda tensor: tensor.index)


def count_near(values: Numbers, distances: Numbers, ordered: Numbers) -> Numbers:
    above = ordered.searchsorted(values + distances, "right")
    counts: Numbers = above - ordered.searchsorted(values - distances)
    return counts


class RightValues:
    """Every tensor that the right solutions made on one case."""

    def __init__(self, traces: list[Trace]) -> None:
        self.tensors: list[Tensor] = []
        self.results: set[Tensor] = set()
        for trace in traces:
            tensors = link(trace)
            self.tensors += [tensor for tensor in tensors if not tensor.is_plain]
            for value in trace.results:
                self.results.update(list_results(tensors, [value]).values())
        values = [np.zeros(0), *(tensor.values for tensor in self.tensors)]
        self.pool = np.unique(np.concatenate(values))
        self.by_largest = sorted(self.tensors, key=_get_largest)
        self.by_operation: dict[str, list[Tensor]] = defaultdict(list)
        for tensor in self.tensors:
            self.by_operation[name_operation(tensor)].append(tensor)

    def hold(self, tensor: Tensor) -> bool | None:
        """Whether they have all of the tensor's values. None if that says nothing."""
        if tensor.is_plain:
            return None
        if not tensor.lies_in(self.pool):
            return False
        around = count_near(tensor.values, NEIGHBOURHOOD * tensor.rounding, self.pool)
        luck = math.prod(np.minimum(1, around / NEIGHBOURHOOD).tolist())
        return True if luck < CHANCE or self.list_alike(tensor) else None

    def list_alike(self, tensor: Tensor) -> list[Tensor]:
        """Those with the same values, no more and no fewer."""
        if not len(tensor.values):
            return []
        bounds = (_get_largest(tensor) + sign * tensor.rounding[-1] for sign in (-1, 1))
        start, stop = (bisect.bisect(self.by_largest, at, key=_get_largest) for at in bounds)
        return [right for right in self.by_largest[start:stop] if tensor.has_values_of(right)]


def _get_largest(tensor: Tensor) -> float:
    return float(tensor.values[-1])


def name_operation(tensor: Tensor) -> str:
    """One name for `mul`, `mul_` and `__rmul__`."""
    name = tensor.node.operation
    if name.startswith(("__r", "__i")):
        name = name[3:]
    name = name.strip("_")
    return {"truediv": "div", "bmm": "matmul", "mm": "matmul", "amax": "max"}.get(name, name)
