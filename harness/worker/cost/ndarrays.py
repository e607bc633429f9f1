"""Counts NumPy's operations.

NumPy has no mode that sees every call. So the arrays that the submission is given, or makes, are of
a subclass, which passes itself on to whatever is computed from them.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, ClassVar

import numpy as np
import torch

from harness.worker.cost.arithmetic import count_numpy_arithmetic
from harness.worker.cost.ledger import Ledger
from harness.worker.cost.patching import intercept
from harness.worker.subclassing import map_results, unwrap

# The functions that give a plain array whatever they are given.
MAKERS = """
    arange array asarray ascontiguousarray empty eye fromiter full identity indices linspace ones
    tri zeros
""".split()  # noqa: SIM905
# The methods that are not written with a ufunc.
METHODS = """
    __getitem__ __setitem__ argmax argmin argpartition argsort astype compress copy dot flatten
    nonzero partition ravel repeat reshape searchsorted sort take
""".split()  # noqa: SIM905


class Counted(np.ndarray[Any, Any]):
    ledger: ClassVar[Ledger]

    def __array_ufunc__(self, ufunc: np.ufunc, method: Any, *args: Any, **kwargs: Any) -> Any:
        name = ufunc.__name__ if method == "__call__" else f"{ufunc.__name__}.{method}"
        result = _call(name, getattr(ufunc, method), *args, **kwargs)
        if isinstance(result, np.ndarray) and result.dtype == object:  # as in `np.vectorize`
            self.ledger.note_loop("objects", result.size)
        return kwargs["out"][0] if len(kwargs.get("out", ())) == 1 else result

    def __array_function__(self, func: Any, types: Any, args: Any, kwargs: Any) -> Any:
        if func is np.apply_along_axis:
            axis = args[1] if args[1:] else kwargs["axis"]
            self.ledger.note_loop(func.__name__, self.size // (self.shape[axis] or 1))
        return _call(func.__name__, func, *args, **kwargs)

    def __iter__(self) -> Iterator[Any]:
        self.ledger.note_loop("iter", len(self))
        return map(_adopt, self.view(np.ndarray))

    def tolist(self) -> Any:
        self.ledger.note_loop("tolist", self.size)
        return super().tolist()


def _count_method(name: str) -> Callable[..., Any]:
    return lambda *args, **kwargs: _call(name, getattr(np.ndarray, name), *args, **kwargs)


for _name in METHODS:
    setattr(Counted, _name, _count_method(_name))


@contextmanager
def count_ndarrays() -> Iterator[None]:
    """They are written to `Counted.ledger`."""

    def convert(name: str, original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        return _adopt(original(*args, **kwargs))

    with ExitStack() as stack:
        for name in MAKERS:
            stack.enter_context(intercept(np, name, _call))
        stack.enter_context(intercept(torch.Tensor, "numpy", convert))
        yield


def _adopt(value: Any) -> Any:
    return value.view(Counted) if type(value) is np.ndarray else value


def _call(name: str, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    args, kwargs = unwrap((args, kwargs), Counted)
    result = function(*args, **kwargs)
    if (ledger := Counted.ledger).is_open:
        given = _list_arrays([*args, *kwargs.values()])
        results = _list_arrays([result])
        made = [each for each in results if not _shares_memory(each, given)]
        for each in made:
            ledger.note_array(name, each.shape, each.nbytes)
        is_view = results and not made and "out" not in kwargs
        arithmetic = 0 if is_view else count_numpy_arithmetic(name, args, kwargs, given, results)
        ledger.note_operation(name, arithmetic)
    return map_results(_adopt, result)


def _shares_memory(array: Any, others: list[Any]) -> bool:
    """An array that has just been made owns its memory, or is a view of one that does."""
    if array.base is None:
        return any(array is other for other in others)
    is_tensor = isinstance(array.base, torch.Tensor)
    return is_tensor or any(np.may_share_memory(array, other) for other in others)


def _list_arrays(values: list[Any]) -> list[Any]:
    parts = (p for v in values for p in (v if isinstance(v, list | tuple) else (v,)))
    return [part for part in parts if isinstance(part, np.ndarray)]
