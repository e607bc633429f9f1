"""A problem's pictures: their numbers, computed from the reference."""

from contextlib import closing

import msgspec
import numpy as np

from harness.cache import cached
from harness.cases.case import Case, Step
from harness.cases.values import Array, Numbers
from harness.oracle.client import Oracle
from harness.oracle.expected import Expected
from harness.service.grader import Grader
from harness.spec.model import Picture
from harness.spec.problem import Problem
from harness.spec.reference import reference_source

MAX_ELEMENTS = 2**18
MAX_LINES = 16


def compute_pictures(problem: Problem, grader: Grader) -> list[Numbers]:
    """An array for each picture. Raises ProblemError if one cannot be drawn."""
    if not problem.spec.pictures:
        return []
    read: set[str] = set()

    def build() -> list[Array]:
        with closing(grader.load(problem.id).oracle) as oracle:
            arrays = _run_pictures(problem, oracle)
        read.update(oracle.files_read)
        return arrays

    arrays = cached("pictures", [problem, reference_source(problem)], list[Array], build, read)
    return [array.numpy() for array in arrays]


def _run_pictures(problem: Problem, oracle: Oracle) -> list[Array]:
    pictures = problem.spec.pictures
    cases = [Case((Step(p.code.strip(), "show"),), {}, room=MAX_ELEMENTS) for p in pictures]
    answers = oracle.derive([(msgspec.Raw(msgspec.msgpack.encode(c)), "exact") for c in cases])
    arrays, faults = [], []
    for index, (picture, answer) in enumerate(zip(pictures, answers, strict=True)):
        try:
            arrays.append(Array.of(_check_drawable(picture, _read_tensor(answer)), "float64"))
        except ValueError as error:
            faults.append((("pictures", index, "code"), str(error)))
    problem.refuse(faults)
    return arrays


def _read_tensor(answer: Expected) -> Numbers:
    if answer.raised:
        error = ": ".join([*answer.raised.types[:1], answer.raised.message])
        raise ValueError(f"it raises {error}")
    want = answer.wants[0]
    if not (want and isinstance(want.form, Array) and 0 < want.form.size <= MAX_ELEMENTS):
        raise ValueError(f"it must give one tensor, of 1 to {MAX_ELEMENTS:,} elements")
    return (want.target if want.form.is_float else want.form.flat()).reshape(want.form.shape)


def _check_drawable(picture: Picture, numbers: Numbers) -> Numbers:
    shape = numbers.shape
    if picture.kind == "arrows":
        if len(shape) != 3 or shape[2] != 2 or max(shape) > MAX_LINES:
            raise ValueError(f"arrows need (panels, arrows, 2), each {MAX_LINES} at most: {shape}")
        if not np.isfinite(numbers).all():
            raise ValueError("arrows need finite numbers")
        return numbers
    if len(shape) > 2:
        raise ValueError(f"it must give a matrix or a vector, not the shape {shape}")
    numbers = np.atleast_2d(numbers)
    if picture.kind != "heatmap":
        if picture.x_range and not 0 < picture.x_range[1] - picture.x_range[0] < np.inf:
            raise ValueError("its `x_range` must run from a number to a larger one")
        if len(numbers) > MAX_LINES:
            raise ValueError(f"each row is a line, and {len(numbers)} are over {MAX_LINES}")
        if not (np.isfinite(numbers) & ((numbers > 0) | (picture.kind == "lines"))).any():
            raise ValueError("it has no point that this axis can show")
    return numbers
