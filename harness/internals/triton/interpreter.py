"""Runs a kernel's programs in Triton's interpreter, with each access to memory open to a check.

Triton's own launcher for it patches the whole language anew at each call of a helper, and makes
addresses that depend on the allocator. So this one takes its place.
"""

import copy
import functools
import itertools
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from types import MethodType, SimpleNamespace
from typing import Any, Protocol

import numpy as np
import torch
import triton.language as tl
from triton._C.libtriton import interpreter as native
from triton.runtime import interpreter
from triton.runtime.jit import JITFunction
from triton.tools.tensor_descriptor import TensorDescriptor

from harness.internals.cpython import get_frame
from harness.internals.triton import libdevice, translation

BUILDER = interpreter.interpreter_builder
UNMASKED = ("create_load", "create_store")
Patch = tuple[Any, str, Any]  # an object, and the name and value of an attribute


class Memory(Protocol):
    """Each access takes the kernel's addresses, and returns the real ones."""

    def place(self, name: str, tensor: torch.Tensor) -> int: ...
    def start_program(self, index: tuple[int, ...]) -> None: ...
    def read(self, addresses: Any, mask: Any, size: int) -> Any: ...
    def write(self, addresses: Any, mask: Any, values: Any) -> Any: ...
    def update(self, addresses: Any, mask: Any, size: int) -> Any: ...


def run_programs(kernel: Any, grid: Sequence[int], given: dict[str, Any], memory: Memory) -> None:
    """One after another, on the arguments `given` by name."""
    sizes = [*grid, 1, 1][:3]
    with _interpreting(memory), np.errstate(all="ignore"):
        constants = {each.name for each in kernel.params if each.is_constexpr}
        arguments = {k: v if k in constants else _convert(k, v, memory) for k, v in given.items()}
        BUILDER.set_grid_dim(*sizes)
        for index in itertools.product(*map(range, sizes)):
            BUILDER.set_grid_idx(*index)
            memory.start_program(index[: len(grid)])
            _call(kernel, **arguments)


def is_unmasked() -> bool:
    """During an access: whether the kernel gave it no mask."""
    return any(frame.f_code.co_name in UNMASKED for frame, _ in traceback.walk_stack(get_frame()))


@dataclass
class _Pointer:
    address: int
    dtype: torch.dtype

    def data_ptr(self) -> int:
        return self.address


def _convert(name: str, value: Any, memory: Memory) -> Any:
    if isinstance(value, tuple):
        items = [_convert(f"{name}[{at}]", item, memory) for at, item in enumerate(value)]
        return type(value)(*items) if hasattr(value, "_fields") else tuple(items)
    if isinstance(value, torch.Tensor):
        return interpreter._implicit_cvt(_Pointer(memory.place(name, value), value.dtype))
    if isinstance(value, TensorDescriptor):
        value = copy.copy(value)
        value.base = _Pointer(memory.place(name, value.base), value.base.dtype)
        return interpreter._implicit_cvt(value)
    return translation.to_tensor(value)


def _call(kernel: Any, /, *args: Any, **kwargs: Any) -> Any:
    if "translated" not in vars(kernel):
        kernel.translated = translation.translate(kernel, _find_interpreted)
    return kernel.translated(*args, **kwargs)


def _find_interpreted(value: Any) -> Any:
    """What stands for a function of the language that a kernel has imported by name."""
    return _make_patches()[1].get(id(value), value)


@contextmanager
def _interpreting(memory: Memory) -> Iterator[None]:
    """The language is patched only meanwhile, since the compiler needs it as it was."""
    scope = interpreter._LangPatchScope()
    try:
        for patch in (*_make_patches()[0], (interpreter, "_interpreter", _route(memory))):
            scope.set_attr(*patch)
        yield
    finally:
        scope.restore()


def _route(memory: Memory) -> SimpleNamespace:
    def load(addresses: Any, mask: Any, other: Any, dtype: Any) -> Any:
        return native.load(memory.read(addresses, mask, dtype.itemsize), mask, other, dtype)

    def store(addresses: Any, values: Any, mask: Any) -> Any:
        return native.store(memory.write(addresses, mask, values), values, mask)

    def atomic_rmw(operation: Any, addresses: Any, values: Any, mask: Any, order: Any) -> Any:
        real = memory.update(addresses, mask, values.itemsize)
        return native.atomic_rmw(operation, real, values, mask, order)

    def atomic_cas(addresses: Any, old: Any, new: Any, order: Any) -> Any:
        real = memory.update(addresses, np.ones(addresses.shape, bool), new.itemsize)
        return native.atomic_cas(real, old, new, order)

    routed = {each.__name__: each for each in (load, store, atomic_rmw, atomic_cas)}
    return SimpleNamespace(**(vars(native) | routed))


@functools.cache
def _make_patches() -> tuple[list[Patch], dict[int, Any]]:
    """Triton's patches and ours; and each new value, by the `id` of the one that it replaces."""
    _mend_builder()
    scope = interpreter._patch_lang(SimpleNamespace(__globals__={"tl": tl, "core": tl.core}))
    for patch in (*libdevice.list_patches(translation.SEMANTIC), *_list_own_patches()):
        scope.set_attr(*patch)
    patches = [(owner, name, vars(owner)[name]) for owner, name, _ in scope._changes]
    scope.restore()
    return patches, {id(vars(owner).get(name, patches)): new for owner, name, new in patches}


def _list_own_patches() -> Iterator[Patch]:
    yield JITFunction, "__call__", _call
    # For `x.sum(0)`.
    yield JITFunction, "__get__", lambda self, x, _: self if x is None else MethodType(self, x)
    yield tl, "range", translation.count
    yield tl.tensor, "__index__", lambda self: self.handle.data.item()


def _mend_builder() -> None:
    BUILDER.options = replace(BUILDER.options, sanitize_overflow=False)  # it only costs time
    interpreter._get_np_dtype = _remember_by_name(interpreter._get_np_dtype)
    # As on a GPU, these pass over NaN.
    BUILDER.create_maxnumf = lambda a, b: BUILDER.binary_op(a, b, np.fmax)
    BUILDER.create_minnumf = lambda a, b: BUILDER.binary_op(a, b, np.fmin)
    BUILDER.create_extern_elementwise = libdevice.call
    one_by_one = interpreter.ReduceOps.generic_reduce

    def reduce(operation: Any, blocks: Any) -> Any:
        try:
            return _reduce_in_pairs(operation, blocks)
        except ValueError:  # the function has an `if`, and so takes only scalars
            return one_by_one(operation, blocks)

    interpreter.ReduceOps.generic_reduce = reduce


def _remember_by_name(look_up: Callable[[Any], Any]) -> Callable[[Any], Any]:
    known: dict[str, Any] = {}

    def remembering(dtype: Any) -> Any:
        if (name := dtype.scalar.name) not in known:
            known[name] = look_up(dtype)
        return known[name]

    return remembering


def _reduce_in_pairs(operation: Any, blocks: Any) -> list[Any]:
    """`tl.reduce` with the kernel's own function, which Triton calls once for each element."""
    arrays, axis = [block.handle.data for block in blocks], operation.axis
    rows = [each.ravel() if axis is None else np.moveaxis(each, axis, 0) for each in arrays]
    dtypes = [block.dtype for block in blocks]
    while len(rows[0]) > 1:  # a block's sizes are powers of two
        halves = [row[start::2] for start in (0, 1) for row in rows]
        combined = operation.combine_fn(*map(operation.to_tensor, halves, dtypes * 2))
        rows = [e.handle.data for e in (combined if isinstance(combined, tuple) else [combined])]
    axes = tuple(range(arrays[0].ndim)) if axis is None else axis
    results = (np.expand_dims(row[0], axes) if operation.keep_dims else row[0] for row in rows)
    return list(map(operation.to_tensor, results, dtypes))
