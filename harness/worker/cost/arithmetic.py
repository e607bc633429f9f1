"""How much arithmetic one operation does, from its shapes.

The unit is a pass over one element, or one multiply-and-add. Most operations do as many as their
largest array has elements, counting a broadcast view in full. The exceptions are here.
"""

import math
import re
from typing import Any

import numpy as np

# These read only the elements that they return.
GATHERS = frozenset(
    """
    index index_select gather embedding take take_along_axis __getitem__ repeat
    empty_like zeros_like ones_like full_like new_empty new_zeros new_ones new_full
    """.split()  # noqa: SIM905
)
# These touch only the elements of their first argument that the others name.
SCATTERS = re.compile(r"(index_(put|add|copy|reduce)|scatter\w*|put)_|.*\.at|put\w*|__setitem__")
PRODUCTS = frozenset("mm bmm mv addmm baddbmm addmv _sparse_addmm".split())  # noqa: SIM905
DISTANCES = ("_cdist_forward", "_euclidean_dist")


def count_torch_arithmetic(
    name: str, args: Any, tensors: list[Any], given: list[int], made: list[int]
) -> int:
    """`given` and `made` are the numbers of elements in its `tensors` and in its results."""
    if name in PRODUCTS:
        right = tensors[-1]
        return given[-2] * int(right.shape[-1] if right.dim() > 1 else 1)
    if name in DISTANCES:
        return made[0] * int(tensors[0].shape[-1])
    if name == "convolution":
        is_transposed = args[6]
        return (given if is_transposed else made)[0] * math.prod(tensors[1].shape[1:])
    if name.startswith(("avg_pool", "max_pool")) and "backward" not in name:
        return made[0] * math.prod(args[1])
    if name.startswith("_scaled_dot_product"):
        return (given[0] + made[0]) * int(tensors[1].shape[-2])
    return _count_elements(name, given, made)


def count_numpy_arithmetic(
    name: str, args: Any, kwargs: dict[str, Any], arrays: list[Any], results: list[Any]
) -> int:
    given, made = [each.size for each in arrays], [each.size for each in results] or [1]
    if name == "einsum":
        _, report = np.einsum_path(*args, optimize=kwargs.get("optimize", False))
        found = re.search(r"Optimized FLOP count: +(\S+)", report)
        return int(float(found[1])) // 2 if found else max(given)
    if len(arrays) > 1 and arrays[0].ndim and arrays[1].ndim:
        if name in ("matmul", "dot", "inner", "vecdot", "matvec"):
            return int(made[0] * arrays[0].shape[-1])
        if name == "tensordot":
            return math.isqrt(given[0] * given[1] * made[0])
        if name in ("convolve", "correlate"):
            return int(made[0] * min(given))
    return _count_elements(name, given, made)


def _count_elements(name: str, given: list[int], made: list[int]) -> int:
    if name in GATHERS:
        return max(made, default=1)
    return max(given[1:] if SCATTERS.fullmatch(name) else given + made, default=1)
