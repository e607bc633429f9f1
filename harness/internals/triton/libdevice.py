"""NVIDIA's library of mathematical functions, which Triton's interpreter lacks."""

import functools
import math
import re
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import torch
import triton.language as tl
from triton.language.extra import libdevice as portable
from triton.language.extra.cuda import libdevice as cuda
from triton.runtime import interpreter

# Such as `__nv_tanhf`, `__nv_fast_expf` or `__nv_fdiv_rn`. Rounding is always to the nearest.
SYMBOL = re.compile(r"__nv_(?:fast_)?(\w+?)(?:_r[nzdu])?")
# Those that torch has under no like name.
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "cbrt": lambda x: x.sign() * x.abs() ** (1 / 3),
    "cospi": lambda x: (math.pi * x).cos(),
    "sinpi": lambda x: (math.pi * x).sin(),
    "exp10": lambda x: 10**x,
    "fma": lambda x, y, z: x * y + z,
    "rcp": torch.reciprocal,
    "finite": torch.isfinite,
    "normcdf": torch.special.ndtr,
    "erfcx": torch.special.erfcx,
    "powi": torch.pow,
    "saturate": lambda x: x.clamp(0, 1),
    **dict.fromkeys(["rint", "llrint", "nearbyint"], torch.round),
    **dict.fromkeys(["round", "llround"], lambda x: (x + 0.5 * x.sign()).trunc()),
}


def list_patches(semantic: Any) -> Iterator[tuple[Any, str, Any]]:
    """The portable module holds empty functions, which the compiler takes for NVIDIA's."""
    for name, function in list(vars(cuda).items()):
        if tl.core.is_builtin(function):
            interpreted = functools.partial(function, _semantic=semantic)
            yield from ((module, name, interpreted) for module in (portable, cuda))


def call(library: str, path: str, symbol: str, handles: Any, kind: Any, is_pure: bool) -> Any:
    """Works it out in float64, and rounds once."""
    arrays = (each.data.astype(np.float64) for each in handles)
    result = _find_function(symbol)(*map(torch.from_numpy, arrays)).numpy()
    return interpreter.TensorHandle(result.astype(interpreter._get_np_dtype(kind)), kind.scalar)


@functools.cache
def _find_function(symbol: str) -> Callable[..., Any]:
    name = found[1] if (found := SYMBOL.fullmatch(symbol)) else symbol
    # A letter at either end may stand for the precision.
    for each in (name, re.sub("[fd]$", "", name), name[1:], name[1:-1]):
        if function := FUNCTIONS.get(each) or getattr(torch, each, None):
            return function
    raise NotImplementedError(f"libdevice's `{name}` does not run in Triton's interpreter")
