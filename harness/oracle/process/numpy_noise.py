"""Jitters the results of NumPy's operations, as `noise` does torch's.

NumPy has no mode that sees every call, so the inputs are of a subclass, which passes itself on to
whatever is computed from them.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

import numpy as np

from harness.worker.subclassing import map_results, unwrap

Disturb = Callable[[str, Any], None]  # takes an operation's name, and the array that it made


class Noisy(np.ndarray[Any, Any]):
    disturb: ClassVar[Disturb]

    def __array_ufunc__(self, ufunc: np.ufunc, method: Any, *args: Any, **kwargs: Any) -> Any:
        result = getattr(ufunc, method)(*unwrap(args, Noisy), **unwrap(kwargs, Noisy))
        result = map_results(partial(_wrap, ufunc.__name__), result)
        return kwargs["out"][0] if len(kwargs.get("out", ())) == 1 else result

    def __array_function__(self, func: Any, types: Any, args: Any, kwargs: Any) -> Any:
        result = func(*unwrap(args, Noisy), **unwrap(kwargs, Noisy))
        # An argument's own memory must not be disturbed.
        given = [each for each in args if isinstance(each, np.ndarray)]
        is_view = isinstance(result, np.ndarray) and any(
            np.may_share_memory(result, a) for a in given
        )
        return map_results(partial(_wrap, "view" if is_view else func.__name__), result)


def _wrap(operation: str, made: Any) -> Any:
    if isinstance(made, np.floating):
        Noisy.disturb(operation, number := np.array(made))
        return number[()]
    if type(made) is np.ndarray:
        Noisy.disturb(operation, made)
        return made.view(Noisy)
    return made
