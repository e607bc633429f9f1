"""Converts between live torch objects and plain values."""

from collections.abc import Collection
from dataclasses import is_dataclass
from typing import Any

import numpy as np
import torch
from torch.utils.hooks import RemovableHandle

from harness.cases import values
from harness.cases.script import literal
from harness.cases.values import STORAGE, Array, Dict, Exact, List, Numbers, Opaque, Tuple, Value
from harness.internals.torch import without_overrides
from harness.kit import strided

MAX_DEPTH = 12
HANDLES = (torch.nn.Module, torch.Generator, RemovableHandle)
SIZED = (str, bytes, bytearray, set, frozenset, tuple, list, dict)
DTYPE_NAMES = {getattr(torch, name): name for name in STORAGE}


def to_ndarray(array: Array) -> Numbers:
    numbers: Numbers = array.numpy().copy()
    return strided(numbers) if array.strided else numbers


def to_tensor(array: Array, device: str = "cpu") -> torch.Tensor:
    # A copy, and not a view of NumPy's memory, which `resize_` would refuse.
    writable = bytearray(array.data or b"")
    tensor = torch.from_numpy(np.ndarray(array.shape, STORAGE[array.dtype], writable)).clone()
    if device != "cpu" or array.dtype == "bfloat16":
        tensor = tensor.to(device, getattr(torch, array.dtype))
    return strided(tensor) if array.strided else tensor


class Packer:
    """Turns results into values, keeping only shapes once `room` elements are used up."""

    def __init__(self, room: int, opaque: Collection[str] = ()) -> None:
        self.room = room
        self.opaque = opaque  # the names of dataclasses that are not taken apart

    def pack(self, result: Any, depth: int = 0) -> Value:
        self.room -= 1
        kind = type(result)
        if kind is torch.Tensor:
            return self.tensor(result)
        if kind is int and abs(result) < 2**62:  # the commonest part of a result, and the quickest
            return int(result)
        if kind in (tuple, list, torch.Size) and len(result) <= self.room and depth <= MAX_DEPTH:
            return self._sequence(result, depth)
        if issubclass(kind, torch.Tensor):
            return self.tensor(result)
        if issubclass(kind, np.ndarray):
            return self.ndarray(np.asarray(result))
        if issubclass(kind, np.generic) and result.dtype.name in STORAGE:
            return self.pack(result.item(), depth)
        if result is None or kind is bool:
            return None if result is None else bool(result)
        if issubclass(kind, float):
            return float(result)
        if issubclass(kind, int) and result.bit_length() < 64:
            return int(result)
        if issubclass(kind, int) and result.bit_length() < 4 * self.room:
            return Exact("int", hex(result))
        if kind in (range, torch.dtype):
            return Exact(kind.__name__, repr(result))
        if is_dataclass(kind) and not (kind.__name__ in self.opaque or depth > MAX_DEPTH):
            fields = {repr(k): self.pack(v, depth + 1) for k, v in values.list_fields(result)}
            return Dict(fields, record=escape_surrogates(kind.__name__)[:100])
        if not issubclass(kind, SIZED):
            name = escape_surrogates(kind.__name__)[:100]
            return Opaque(f"a {name}", name, issubclass(kind, HANDLES))
        if len(result) > self.room or depth > MAX_DEPTH:
            return Opaque(f"far too large a {kind.__name__}"[:200])
        if isinstance(result, str):
            self.room -= len(result)
            return escape_surrogates(result)
        if isinstance(result, bytes | bytearray):
            self.room -= len(result)
            return Exact("bytes", repr(bytes(result)))
        if isinstance(result, set | frozenset):
            return _set([self.pack(item, depth + 1) for item in result])
        if isinstance(result, dict):
            return Dict(
                {_name_key(key): self.pack(item, depth + 1) for key, item in result.items()}
            )
        return self._sequence(result, depth)

    def _sequence(self, result: Any, depth: int) -> Value:
        items = [self.pack(item, depth + 1) for item in result]
        return Tuple(items) if isinstance(result, tuple) else List(items)

    def ndarray(self, array: Numbers) -> Value:
        name = array.dtype.name
        if name not in STORAGE or array.ndim > 32:
            return Opaque(f"a NumPy array of {name[:32]}", "ndarray")
        if array.size > self.room:
            return Array(name, array.shape, None, ndarray=True)
        self.room -= array.size
        return Array(name, array.shape, array.astype(STORAGE[name]).tobytes(), ndarray=True)

    def tensor(self, tensor: torch.Tensor) -> Value:
        # Read the values in its memory, without letting a subclass intercept the calls.
        with without_overrides():
            plain = torch.Tensor.detach(tensor)
            if plain.layout != torch.strided or plain.is_nested or type(plain) is not torch.Tensor:
                return Opaque("a tensor that is not an ordinary dense one", "Tensor")
            shape, device = tuple(plain.shape), "cpu" if plain.is_cpu else plain.device.type
            name, size = DTYPE_NAMES.get(plain.dtype), plain.numel()
            if name is None or device == "meta" or size > self.room:
                return Array(str(plain.dtype).removeprefix("torch."), shape, None, device)
            self.room -= size
            plain = plain.float() if name == "bfloat16" else plain
            return Array(name, shape, plain.numpy(force=True).tobytes(), device)


def escape_surrogates(text: str) -> str:
    """Lone surrogates cannot be sent."""
    return text.encode(errors="backslashreplace").decode()


def _set(items: list[Value]) -> Value:
    """A set of floats cannot be compared within a tolerance, as its items have no order."""
    if any(isinstance(leaf, float | Array | Opaque) for _, leaf in values.leaves(List(items))):
        return Opaque("a set of floats or objects", "set")
    return values.make_set(map(literal, items))


def _name_key(key: Any) -> str:
    """Keys that are equal in Python have one name: `np.int64(3)` is `3`."""
    return repr(key.item() if isinstance(key, np.generic) else key)
