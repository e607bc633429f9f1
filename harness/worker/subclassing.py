"""For a subclass of `np.ndarray` that passes each call on to NumPy, and itself on to the result."""

from collections.abc import Callable
from typing import Any

import numpy as np


def unwrap(value: Any, subclass: type[np.ndarray[Any, Any]]) -> Any:
    """The arguments of a call, with a plain view in place of each array of the subclass."""
    if type(value) in (tuple, list):
        return type(value)(unwrap(item, subclass) for item in value)
    if type(value) is dict:
        return {key: unwrap(item, subclass) for key, item in value.items()}
    return value.view(np.ndarray) if isinstance(value, subclass) else value


def map_results(change: Callable[[Any], Any], made: Any) -> Any:
    """Changes a result, or each of several."""
    if not isinstance(made, tuple | list):
        return change(made)
    parts = [map_results(change, each) for each in made]
    return type(made)(*parts) if hasattr(made, "_fields") else type(made)(parts)
