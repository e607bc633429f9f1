"""A result as a learner would see it in Python: `tensor([1.0, 2.0])`, a tuple, a list."""

import math
import sys
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from harness.cases.script import literal
from harness.cases.values import Array, Dict, List, Numbers, Tuple, Value

if TYPE_CHECKING:
    from harness.service.trial import Answer

WIDTH = 56  # anything longer gets a line for each row or item
MAX_ELEMENTS = 400  # of a larger array or list, only the ends are shown
MAX_ROWS = 40
END_ITEMS = 3
USUAL_DTYPES = {"tensor": ("float32", "int64", "bool"), "array": ("float64", "int64", "bool")}


def format_value(value: Value, zero_below: float = 0.0) -> str:
    """Floats get about six digits. Those smaller than `zero_below` are shown as zero."""
    return _Formatter(zero_below).format(value)


def format_answer(answer: "Answer") -> str:
    if answer.raised:
        return f"raises {answer.raised}"
    return format_value(answer.value) if answer.has_value else "runs without error"


@dataclass(frozen=True)
class _Formatter:
    zero_below: float

    def format(self, value: Value) -> str:
        match value:
            case Array():
                return self.format_array(value)
            case Tuple(items):
                return _enclose("(", self.format_items(items), ",)" if len(items) == 1 else ")")
            case List(items):
                return _enclose("[", self.format_items(items), "]")
            case Dict(items, record=name) if name:
                fields = [_hang(f"{key[1:-1]}=", self.format(item)) for key, item in items.items()]
                return _enclose(f"{name}(", fields, ")")
            case Dict(items):
                pairs = [_hang(f"{key}: ", self.format(item)) for key, item in items.items()]
                return _enclose("{", pairs, "}")
            case float():
                return self.format_float(value)
        return literal(value)

    def format_items(self, items: list[Value]) -> list[str]:
        if len(items) <= MAX_ELEMENTS:
            return list(map(self.format, items))
        return [*map(self.format, items[:END_ITEMS]), "...", *map(self.format, items[-END_ITEMS:])]

    def format_array(self, array: Array) -> str:
        kind = "array" if array.ndarray else "tensor"
        numbers = "..."
        if array.data is not None:
            numbers = np.array2string(
                _round_to_bfloat16(array) if array.dtype == "bfloat16" else array.numpy(),
                max_line_width=sys.maxsize,
                separator=", ",
                threshold=MAX_ELEMENTS if math.prod(array.shape[:-1]) <= MAX_ROWS else 0,
                edgeitems=END_ITEMS,
                formatter={"all": str, "float_kind": self.format_float},
            )
        if len(flat := " ".join(numbers.split())) <= WIDTH - len("tensor()"):
            numbers = flat
        if "..." in numbers or not array.size:
            numbers += f", shape={array.shape}"
        if array.dtype not in USUAL_DTYPES[kind]:
            numbers += f", dtype={'' if array.ndarray else 'torch.'}{array.dtype}"
        if array.device != "cpu":
            numbers += f", device={array.device!r}"
        return _hang(f"{kind}(", f"{numbers})".replace("\n\n", "\n"))

    def format_float(self, given: "float | np.floating") -> str:
        number = 0.0 if abs(float(given)) < self.zero_below else float(given)
        if abs(number) >= 1e7:
            return f"{number:.7g}"
        digits = f"{number:.6g}" if abs(number) < 1e-3 else f"{round(number, 6):.7g}"
        return repr(float(digits) + 0.0)


def _round_to_bfloat16(array: Array) -> Numbers:
    """It travels as float32, in which a target may have more digits than the tensor could hold."""
    bits = (array.flat().view(np.uint32) + 0x8000) & 0xFFFF0000
    return bits.view(np.float32).reshape(array.shape)


def _enclose(opening: str, parts: list[str], closing: str) -> str:
    """Short items, such as tokens, stay on one line however many they are."""
    flat = ", ".join(parts)
    fits = len(flat) <= WIDTH or all(len(part) <= WIDTH // 3 for part in parts)
    return _hang(opening, flat if fits and "\n" not in flat else ",\n".join(parts)) + closing


def _hang(opening: str, text: str) -> str:
    """The text after the opening, with its later lines under its first."""
    return opening + text.replace("\n", "\n" + " " * len(opening))
