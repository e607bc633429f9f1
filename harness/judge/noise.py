"""Runs ordinary float32 torch in float64, and with every operation's result jittered."""

import functools
from random import Random
from typing import Any

import numpy as np
import torch
from torch.overrides import TorchFunctionMode

from harness.cases.values import Array, Numbers
from harness.runner.tensors import to_tensor

POOL = 2**15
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
    """.split()  # noqa: SIM905
)


class Widened(TorchFunctionMode):
    """With an `amplitude`, each float is multiplied by 1 + amplitude·N(0, 1)."""

    def __init__(self, amplitude: float = 0, seed: int = 0) -> None:
        super().__init__()
        self.factors = _factors(amplitude) if amplitude else None
        self.random = Random(seed)

    def tensor(self, array: Array) -> torch.Tensor:
        tensor = to_tensor(array)
        return self.jitter(tensor.double()) if array.is_float else tensor

    def __enter__(self) -> "Widened":
        torch.set_default_dtype(torch.float64)
        super().__enter__()  # type: ignore[no-untyped-call]
        return self

    def __exit__(self, *exception: Any) -> None:
        super().__exit__(*exception)  # type: ignore[no-untyped-call]
        torch.set_default_dtype(torch.float32)

    def __torch_function__(
        self, func: Any, types: Any, args: Any = (), kwargs: dict[str, Any] | None = None
    ) -> Any:
        if func is torch.Tensor.float:
            func = torch.Tensor.double
        result = func(*map(_wide, args), **{key: _wide(v) for key, v in (kwargs or {}).items()})
        name = getattr(func, "__name__", "")
        if self.factors is None or name in EXACT or name.removesuffix("_") in EXACT:
            return result
        in_place = name.startswith("__i") or (name.endswith("_") and not name.endswith("__"))
        for made in result if isinstance(result, tuple) else (result,):
            if isinstance(made, torch.Tensor) and (in_place or not _is_view(made, args)):
                self.jitter(made)
        return result

    def jitter(self, tensor: torch.Tensor) -> torch.Tensor:
        """In place and behind autograd's back, so that the backward pass sees the same values."""
        if self.factors is None or tensor.dtype not in (torch.float64, torch.complex128):
            return tensor
        numbers = tensor.detach().resolve_conj().resolve_neg().numpy()
        if numbers.size and 0 not in numbers.strides:
            at = self.random.randrange(POOL)
            factors = self.factors[at : at + min(numbers.size, POOL - 1)]
            if numbers.size > len(factors):
                factors = np.resize(factors, numbers.size)
            numbers *= factors.reshape(numbers.shape)
        return tensor


@functools.cache
def _factors(amplitude: float) -> Numbers:
    return 1 + amplitude * np.random.default_rng(0).standard_normal(2 * POOL)


def _wide(argument: Any) -> Any:
    if argument is torch.float32:
        return torch.float64
    return torch.complex128 if argument is torch.complex64 else argument


def _is_view(made: torch.Tensor, args: Any) -> bool:
    """Whether it shares an argument's memory, which must not be disturbed."""
    base = made if made._base is None else made._base
    return any(isinstance(arg, torch.Tensor) and (base is arg or base is arg._base) for arg in args)
