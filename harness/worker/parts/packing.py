"""Arguments and results as they pass between two processes.

Data is copied. Any other object stays where it is, and travels as a number.
"""

import dataclasses
import operator
from collections import Counter, OrderedDict
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from msgspec import Struct

from harness.cases.values import STORAGE, Array, list_fields, make_dataclass
from harness.worker.tensors import Packer, to_ndarray, to_tensor

MAX_ELEMENTS = 2**24
SEQUENCES = {kind.__name__: kind for kind in (tuple, list, set, frozenset)}
MAPPINGS = {kind.__name__: kind for kind in (Counter, OrderedDict, dict)}


class Packet(Struct, array_like=True):
    """`body` is nested lists, each of which starts with its kind."""

    body: Any
    arrays: list[Array]
    live: list[int]  # the tensors among those that require a gradient


class Writer:
    """`refer` gives the body of an object that is not data."""

    def __init__(self, refer: Callable[[Any], list[Any]], copies_records: bool) -> None:
        self.refer = refer
        self.copies_records = copies_records
        self.arrays: list[Any] = []
        self.places: dict[int, int] = {}  # by `id`, so that one array arrives as one

    def pack(self, value: Any) -> Packet:
        body, packer = self._write(value), Packer(MAX_ELEMENTS)
        arrays = [packer.pack(each) for each in self.arrays]
        if not all(isinstance(each, Array) and each.data is not None for each in arrays):
            raise ValueError("an array is too large, or of too rare a kind, to pass between parts")
        live = [at for at, each in enumerate(self.arrays) if getattr(each, "requires_grad", False)]
        return Packet(body, arrays, live)  # type: ignore[arg-type]

    def _write(self, value: Any) -> Any:
        kind = type(value)
        if value is None or kind in (bool, float, str, bytes):
            return value
        if kind is int:
            return value if value.bit_length() < 64 else ["int", hex(value)]
        if isinstance(value, np.generic) and value.dtype.name in STORAGE:
            return ["scalar", self._add(np.array(value))]
        if isinstance(value, torch.Tensor | np.ndarray):
            return [
                "parameter" if isinstance(value, torch.nn.Parameter) else "array",
                self._add(value),
            ]
        if isinstance(value, torch.dtype | torch.device):
            return [kind.__name__, str(value).removeprefix("torch.")]
        if dataclasses.is_dataclass(kind) and self.copies_records:
            return ["record", kind.__name__, self._write(dict(list_fields(value)))]
        if name := next((n for n, base in MAPPINGS.items() if isinstance(value, base)), None):
            return [name, *([self._write(k), self._write(v)] for k, v in value.items())]
        if name := next((n for n, base in SEQUENCES.items() if isinstance(value, base)), None):
            return [name, *map(self._write, value)]
        return self.refer(value)

    def _add(self, array: Any) -> int:
        if id(array) not in self.places:
            self.places[id(array)] = len(self.arrays)
            self.arrays.append(array)
        return self.places[id(array)]


def unpack_arrays(packet: Packet) -> list[Any]:
    return [to_ndarray(a) if a.ndarray else to_tensor(a, a.device) for a in packet.arrays]


def unpack(body: Any, arrays: list[Any], resolve: Callable[[list[Any]], Any]) -> Any:
    """`resolve` undoes `refer`. A tensor that stands for a parameter becomes one, in `arrays`."""

    def read(part: Any) -> Any:
        match part:
            case ["int", str(digits)]:
                return int(digits, 16)
            case ["scalar", int(at)]:
                return arrays[at][()]
            case ["parameter", int(at)] if arrays[at].is_leaf:
                if not isinstance(arrays[at], torch.nn.Parameter):
                    arrays[at] = torch.nn.Parameter(arrays[at], arrays[at].requires_grad)
                return arrays[at]
            case ["array" | "parameter", int(at)]:
                return arrays[at]
            case ["dtype", str(name)] if name in STORAGE:
                return getattr(torch, name)
            case ["device", str(name)]:
                return torch.device(name)
            case ["record", str(name), fields]:
                return make_dataclass(name, *(values := read(fields)))(**values)
            case [str(name), *pairs] if name in MAPPINGS:
                return MAPPINGS[name]({read(key): read(item) for key, item in pairs})
            case [str(name), *items] if name in SEQUENCES:
                return SEQUENCES[name](map(read, items))
            case list():
                return resolve(part)
        return part

    return read(body)


def write_back(old: Any, new: Any) -> Any:
    """Makes `old` like `new`, in place wherever that can be done. Returns what stands for it."""
    if isinstance(old, torch.Tensor) and isinstance(new, torch.Tensor) and old.shape == new.shape:
        if not torch.equal(old, new):
            old.data.copy_(new)
    elif isinstance(old, np.ndarray) and isinstance(new, np.ndarray) and old.shape == new.shape:
        if not np.array_equal(old, new):
            old[...] = new
    elif isinstance(old, dict) and isinstance(new, dict):
        items = {key: write_back(old.get(key), item) for key, item in new.items()}
        old.clear()
        dict.update(old, items)
    elif isinstance(old, set) and isinstance(new, set):
        old.clear()
        old |= new
    elif isinstance(old, list | tuple) and isinstance(new, list | tuple):
        items_now = [*map(write_back, old, new), *new[len(old) :]]
        if isinstance(old, list):
            old[:] = items_now
        elif len(old) != len(new) or not all(map(operator.is_, old, items_now)):
            return tuple(items_now)
    else:
        return new
    return old
