"""Plain data: the only thing that passes between the host and a worker."""

import ast
import dataclasses
import functools
import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any, cast

from msgspec import Meta, Struct
from msgspec.structs import replace

from harness.internals.cpython import parse_expression

# NumPy is imported where it is used, so that a grade can load it while its worker runs.
if TYPE_CHECKING:
    from numpy.typing import NDArray

    Numbers = NDArray[Any]
else:
    Numbers = Any

# How each dtype's bytes are read: a kind, and a size. NumPy has no bfloat16: it travels as float32.
STORAGE = {
    "float16": "f2", "bfloat16": "f4", "float32": "f4", "float64": "f8", "bool": "b1",
    "int8": "i1", "int16": "i2", "int32": "i4", "int64": "i8", "uint8": "u1",
    "uint16": "u2", "uint32": "u4", "uint64": "u8",
}  # fmt: skip
WIDTHS = {dtype: int(storage[1]) for dtype, storage in STORAGE.items()}  # in bytes


class Array(Struct, tag=True, frozen=True, omit_defaults=True):
    """A tensor or a NumPy array. `data` is None when it is too large, or has no values."""

    dtype: Annotated[str, Meta(max_length=32)]
    shape: Annotated[tuple[Annotated[int, Meta(ge=0)], ...], Meta(max_length=32)]
    data: bytes | None
    device: Annotated[str, Meta(max_length=32)] = "cpu"
    strided: bool = False
    recipe: dict[str, int | float | str] | None = None  # how `fill` made it
    ndarray: bool = False

    def __post_init__(self) -> None:
        if self.data is None:
            return
        width = WIDTHS.get(self.dtype)
        if not width or len(self.data) != width * math.prod(self.shape):
            raise ValueError("the buffer does not fit the dtype and shape")

    @classmethod
    def of(
        cls, numbers: Numbers, dtype: str, *, strided: bool = False, recipe: Any = None
    ) -> "Array":
        # A lone row or element is contiguous wherever it is cut from.
        strided = strided and numbers.size > (numbers.shape[-1] if numbers.ndim > 1 else 1)
        data = numbers.astype(STORAGE[dtype]).tobytes()
        return cls(dtype, numbers.shape, data, strided=strided, recipe=recipe)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def is_float(self) -> bool:
        return "float" in self.dtype

    def flat(self) -> Numbers:
        import numpy as np

        return np.frombuffer(self.data or b"", STORAGE.get(self.dtype))

    def numpy(self) -> Numbers:
        return self.flat().reshape(self.shape)


class Tuple(Struct, tag=True, frozen=True):
    items: list["Value"]


class List(Struct, tag=True, frozen=True):
    items: list["Value"]


class Dict(Struct, tag=True, frozen=True, omit_defaults=True):
    items: dict[str, "Value"]  # by each key's repr
    loop: bool = False  # the bare expressions inside a step, of which only some are compared
    record: Annotated[str, Meta(max_length=200)] = ""  # if these are a dataclass's fields, its name


class Code(Struct, tag=True, frozen=True):
    """An input that the worker builds."""

    source: str


class Exact(Struct, tag=True, frozen=True):
    """A value that is compared by its text: bytes, a set, a range, a dtype, a huge integer."""

    kind: Annotated[str, Meta(max_length=32)]
    text: str


class Opaque(Struct, tag=True, frozen=True):
    """A result that is not data."""

    what: Annotated[str, Meta(max_length=200)]
    kind: Annotated[str, Meta(max_length=200)] = ""  # its class's name; none for data too large
    handle: bool = False  # what a call that only acts hands back, as `model.eval()` does


Value = bool | int | float | str | Array | Tuple | List | Dict | Code | Exact | Opaque | None


def leaves(value: Value, path: str = "") -> Iterator[tuple[str, Value]]:
    """Everything that is not a container, with its path, such as `[1][0]`."""
    if isinstance(value, Tuple | List):
        for index, item in enumerate(value.items):
            yield from leaves(item, f"{path}[{index}]")
    elif isinstance(value, Dict):
        for key in sorted(value.items):
            yield from leaves(value.items[key], f"{path}[{key}]")
    else:
        yield path, value


def list_leaves(values: Iterable[Value]) -> list[Value]:
    """The leaves of all these values, without their paths."""
    found: list[Value] = []
    for value in values:
        if isinstance(value, Tuple | List):
            found += list_leaves(value.items)
        elif isinstance(value, Dict):
            found += list_leaves(map(value.items.get, sorted(value.items)))
        else:
            found.append(value)
    return found


def map_arrays(value: Value, change: Callable[[Array], Array]) -> Value:
    if isinstance(value, Tuple | List):
        return replace(value, items=[map_arrays(item, change) for item in value.items])
    if isinstance(value, Dict):
        return replace(value, items={k: map_arrays(v, change) for k, v in value.items.items()})
    return change(value) if isinstance(value, Array) else value


def is_float(leaf: Value) -> bool:
    return leaf.is_float if isinstance(leaf, Array) else isinstance(leaf, float)


def count_elements(value: Value) -> int:
    return sum(map(_size, list_leaves([value])))


def _size(leaf: Value) -> int:
    if isinstance(leaf, Array):
        return leaf.size
    return max(1, len(leaf.text)) if isinstance(leaf, Exact) else 1


def to_python(value: Value, array: Any = Array.numpy) -> Any:
    """Ordinary Python, with each Array passed through `array`."""
    if type(value) in (int, float):
        return value
    if isinstance(value, Array):
        return value.numpy() if value.ndarray else array(value)
    if isinstance(value, Exact):
        with suppress(ValueError, SyntaxError):  # a dtype or a range stays text
            return ast.literal_eval(parse_expression(value.text))
        return value.text
    if isinstance(value, Tuple | List):
        items = [to_python(item, array) for item in value.items]
        return tuple(items) if isinstance(value, Tuple) else items
    if isinstance(value, Dict):
        pairs = value.items.items()
        fields = {ast.literal_eval(parse_expression(k)): to_python(v, array) for k, v in pairs}
        return make_dataclass(value.record, *fields)(**fields) if value.record else fields
    return value


@functools.lru_cache(64)
def make_dataclass(name: str, *fields: str) -> type:
    return dataclasses.make_dataclass(name, fields)


def from_python(value: Any, wide: bool = False) -> Value:
    """An input from ordinary Python and NumPy. Unless `wide`, float64 becomes torch's float32."""
    if type(value) in (int, float):
        return cast(Value, value)
    import numpy as np

    if isinstance(value, np.ndarray):
        narrows = value.dtype == np.float64 and not wide
        return Array.of(value, "float32" if narrows else value.dtype.name)
    if isinstance(value, np.generic):
        return from_python(value.item())
    if isinstance(value, tuple | list):
        return (Tuple if isinstance(value, tuple) else List)([from_python(v, wide) for v in value])
    if isinstance(value, dict):
        return Dict({repr(key): from_python(item, wide) for key, item in value.items()})
    if dataclasses.is_dataclass(value):
        fields = {repr(name): from_python(item, wide) for name, item in list_fields(value)}
        return Dict(fields, record=type(value).__name__)
    if isinstance(value, bytes):
        return Exact("bytes", repr(value))
    if isinstance(value, set | frozenset):
        return make_set(map(repr, value))
    if value is None or isinstance(value, int | float | str | Struct):
        return cast(Value, value)
    raise TypeError(f"an input cannot be a {type(value).__name__}")


def list_fields(instance: Any) -> list[tuple[str, Any]]:
    """Those of a dataclass that count when two are compared."""
    fields = (field.name for field in dataclasses.fields(instance) if field.compare)
    return [(name, getattr(instance, name, None)) for name in fields]


def make_set(literals: Iterable[str]) -> Exact:
    items = sorted(set(literals))
    return Exact("set", f"{{{', '.join(items)}}}" if items else "set()")
