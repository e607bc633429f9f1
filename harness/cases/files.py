"""Inputs that come from files."""

import numpy as np

from harness.cases.expressions import BadInputs
from harness.cases.values import STORAGE, Array, from_python
from harness.spec.domains import MAX_ELEMENTS
from harness.spec.problem import Problem


def read_array(problem: Problem, name: str) -> Array:
    try:
        numbers = np.load(problem.files[name], mmap_mode="r")
    except (KeyError, OSError, ValueError, EOFError) as error:
        raise BadInputs(f"{name} is not an array that `np.save` wrote ({error})") from None
    if not isinstance(numbers, np.ndarray) or numbers.dtype.name not in STORAGE:
        raise BadInputs(f"{name} must hold one array of numbers")
    if numbers.size > MAX_ELEMENTS:
        raise BadInputs(f"{name} is over the limit of {MAX_ELEMENTS:,} elements")
    array = from_python(numbers, problem.is_numpy)
    assert isinstance(array, Array)
    return array
