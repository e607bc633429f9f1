"""Between live torch objects and plain values."""

from typing import Any

import numpy as np
import torch

from harness.cases.values import STORAGE, Array, Dict, List, Opaque, Tuple, Value, to_python
from harness.kit import strided

MOST_DEPTH = 12
DTYPE_NAMES = {getattr(torch, name): name for name in STORAGE}


def to_torch(value: Value, device: str = "cpu") -> Any:
    return to_python(value, lambda array: to_tensor(array, device))


def to_tensor(array: Array, device: str = "cpu") -> torch.Tensor:
    # Not a view of NumPy's memory, which `resize_` would refuse.
    tensor = torch.from_numpy(array.numpy().copy()).to(
        device, getattr(torch, array.dtype), copy=True
    )
    return strided(tensor) if array.strided else tensor


class Packer:
    """Turns results into values, keeping only shapes once `room` elements are used up."""

    def __init__(self, room: int) -> None:
        self.room = room

    def pack(self, result: Any, depth: int = 0) -> Value:
        self.room -= 1
        kind = type(result)
        if issubclass(kind, torch.Tensor):
            return self.tensor(result)
        if result is None or kind is bool:
            return None if result is None else bool(result)
        if issubclass(kind, float):
            return float(result)
        if issubclass(kind, int) and -(2**63) <= result < 2**63:
            return int(result)
        if not issubclass(kind, str | tuple | list | dict):
            return Opaque(_name_of(kind))
        if len(result) > self.room or depth > MOST_DEPTH:
            return Opaque(f"far too large a {kind.__name__}"[:200])
        if isinstance(result, str):
            self.room -= len(result)
            return printable(result)
        if isinstance(result, dict):
            return Dict({repr(key): self.pack(item, depth + 1) for key, item in result.items()})
        items = [self.pack(item, depth + 1) for item in result]
        return Tuple(items) if isinstance(result, tuple) else List(items)

    def tensor(self, tensor: torch.Tensor) -> Value:
        # A subclass has no say here: these are the values in its memory.
        with torch._C.DisableTorchFunction():
            plain = torch.Tensor.detach(tensor)
            if plain.layout != torch.strided or plain.is_nested or type(plain) is not torch.Tensor:
                return Opaque("a tensor that is not an ordinary dense one")
            shape, device = tuple(plain.shape), plain.device.type
            name = DTYPE_NAMES.get(plain.dtype)
            if name is None or device == "meta" or plain.numel() > self.room:
                return Array(str(plain.dtype).removeprefix("torch."), shape, None, device)
            self.room -= plain.numel()
            plain = plain.float() if name == "bfloat16" else plain
            return Array(name, shape, plain.numpy(force=True).tobytes(), device)


def printable(text: str) -> str:
    """Lone surrogates cannot be sent."""
    return text.encode(errors="backslashreplace").decode()


def _name_of(kind: type) -> str:
    if issubclass(kind, np.ndarray):
        return "a NumPy array"
    library = "NumPy " if issubclass(kind, np.generic) else ""
    return printable(f"a {library}{kind.__name__}")[:200]
