"""Runs ordinary float32 torch, or NumPy, in float64, and with every operation's result jittered."""

import functools
import math
from collections.abc import Callable
from random import Random
from typing import Any

import numpy as np
import torch
from torch.overrides import TorchFunctionMode

from harness.cases.values import Array, Numbers
from harness.internals.torch import find_base
from harness.oracle.process.numpy_noise import Noisy
from harness.worker.tensors import to_ndarray, to_tensor

POOL_BITS = 15
WIDE = (torch.float64, torch.complex128)
MATH = {name: getattr(math, name) for name in ("cos", "sin", "tanh", "exp", "log", "sqrt", "erf")}
# These only move, choose or count, so they add no rounding error.
EXACT = frozenset(
    """
    __get__ __getitem__ __setitem__ __neg__ __abs__ abs neg clone copy contiguous detach to type
    type_as double float cpu requires_grad retain_grad view view_as reshape reshape_as flatten
    unflatten ravel squeeze unsqueeze permute transpose t movedim swapaxes expand expand_as
    broadcast_to broadcast_tensors meshgrid repeat repeat_interleave tile cat concat stack hstack
    vstack chunk split unbind narrow select unfold flip roll pad tril triu diag gather index_select
    take_along_dim embedding masked_fill masked_select scatter where view_as_real view_as_complex
    max min amax amin maximum minimum clamp clamp_min clamp_max clip relu sort topk round floor
    ceil trunc sign arange eye empty empty_like new_empty zero zeros zeros_like new_zeros ones
    ones_like new_ones rand randn rand_like randn_like uniform normal kaiming_uniform
    negative positive absolute fabs rint around concatenate column_stack dstack array_split take
    take_along_axis expand_dims moveaxis atleast_1d atleast_2d append delete insert unique partition
    diagonal full_like extract select choose nan_to_num
    """.split()  # noqa: SIM905
)


class Widened(TorchFunctionMode):
    """With an `amplitude`, each float is multiplied by 1 + amplitude·N(0, 1).

    `plain` is for a reference that uses no array. The functions of `math` are jittered instead.
    With `moves_zeros`, the inputs' zeros are jittered too, by a share of their tensor's peak.
    """

    def __init__(
        self, amplitude: float, seed: int, plain: bool = False, moves_zeros: bool = False
    ) -> None:
        super().__init__()
        self.operations = 0
        self.moves_zeros = moves_zeros
        self.math = MATH if plain else {}
        self.factors = _factors(amplitude) if amplitude else None
        self.random = Random(seed)

    def tensor(self, array: Array) -> torch.Tensor:
        if not array.is_float:
            return to_tensor(array)
        numbers = array.numpy().astype(np.float64)
        self.jitter(numbers)
        if self.moves_zeros:
            self.jitter(ones := np.ones_like(numbers))
            numbers += (numbers == 0) * (ones - 1) * (np.abs(numbers).max(initial=0) or 1)
        return torch.from_numpy(numbers)

    def ndarray(self, array: Array) -> Noisy:
        return (self.tensor(array).numpy() if array.is_float else to_ndarray(array)).view(Noisy)

    def _disturb(self, operation: str, made: Numbers) -> None:
        self.operations += 1
        if operation not in EXACT and made.dtype in (np.float64, np.complex128):
            self.jitter(made)

    def __enter__(self) -> "Widened":
        Noisy.disturb = self._disturb
        torch.set_default_dtype(torch.float64)
        vars(math).update({name: self._jitter_calls(f) for name, f in self.math.items()})
        super().__enter__()  # type: ignore[no-untyped-call]
        return self

    def __exit__(self, *exception: Any) -> None:
        super().__exit__(*exception)  # type: ignore[no-untyped-call]
        torch.set_default_dtype(torch.float32)
        vars(math).update(self.math)

    def _jitter_calls(self, function: Callable[..., float]) -> Callable[..., float]:
        def jittered(*args: float) -> float:
            if not (result := np.array([function(*args)])).item().is_integer():
                self.jitter(result)
            return float(result[0])

        return jittered

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        func, rounds, in_place = _classified(func)
        self.operations += 1
        kwargs = {key: _wide(value) for key, value in kwargs.items()} if kwargs else {}
        result = func(*map(_wide, args), **kwargs)
        if rounds and self.factors is not None:
            for made in result if isinstance(result, tuple) else (result,):
                wide = isinstance(made, torch.Tensor) and made.dtype in WIDE
                if wide and (in_place or not _is_view(made, args)):
                    # Behind autograd's back, so that the backward pass sees the same values.
                    self.jitter(made.numpy(force=True))
        return result

    def jitter(self, numbers: Numbers) -> None:
        if self.factors is not None and numbers.size and 0 not in numbers.strides:
            at = self.random.getrandbits(POOL_BITS)
            factors = self.factors[at : at + min(numbers.size, 2**POOL_BITS - 1)]
            if numbers.size > len(factors):
                factors = np.resize(factors, numbers.size)
            numbers *= factors.reshape(numbers.shape)


class ZeroFilled(TorchFunctionMode):
    """`torch.empty` and its kin give zeros."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = func(*args, **(kwargs or {}))
        if "empty" in getattr(func, "__name__", "") and isinstance(result, torch.Tensor):
            result.detach().zero_()
        return result


@functools.lru_cache(4096)
def _classified(func: Any) -> tuple[Any, bool, bool]:
    """What to call, whether it rounds, and whether it works in place."""
    name = getattr(func, "__name__", "")
    rounds = name not in EXACT and name.removesuffix("_") not in EXACT
    in_place = name.startswith("__i") or (name.endswith("_") and not name.endswith("__"))
    return torch.Tensor.double if func is torch.Tensor.float else func, rounds, in_place


@functools.cache
def _factors(amplitude: float) -> Numbers:
    return np.asarray(np.random.default_rng(0).normal(0, 1, 2 * 2**POOL_BITS) * amplitude + 1)


def _wide(argument: Any) -> Any:
    if argument is torch.float32:
        return torch.float64
    return torch.complex128 if argument is torch.complex64 else argument


def _is_view(made: torch.Tensor, args: Any) -> bool:
    """Whether it shares an argument's memory, which must not be disturbed."""
    base = find_base(made)
    for arg in args:  # noqa: SIM110  (the oracle's hottest loop)
        if isinstance(arg, torch.Tensor) and base is find_base(arg):
            return True
    return False
