"""How far rounding can move each element of a result. docs/tolerance.md gives the reasoning."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from msgspec.structs import replace

from harness.cases.alignment import align, can_align
from harness.cases.arrays import has_degenerate_inputs
from harness.cases.case import Case, Step
from harness.cases.expressions import BadInputs
from harness.cases.judging import reconstruct
from harness.cases.values import Array, Dict, List, Numbers, Opaque, Tuple, Value, is_float, leaves
from harness.oracle.expected import Expected, ExpectedValue, find_peak, flatten_floats
from harness.oracle.process.noise import Widened, ZeroFilled
from harness.protocol.messages import Outcome
from harness.spec.model import Explicit, Tolerance
from harness.worker.run_case import run_case

ROUNDOFF = 2.0**-24
K = 256  # standard deviations of simulated rounding error
FLOOR = 32  # roundoffs of a tensor's largest magnitude
MAX_GROWTH = 256  # how many times wider large inputs may make that floor
HALF_ROUNDOFF = {"bfloat16": 2.0**-8, "float16": 2.0**-11}
HALF_K = 4
# The noise is louder than rounding, so that a case near a discrete step crosses it. The last run
# mirrors the first, so that an exact tie is sure to fall both ways.
LOUDNESS = 64
RUNS = [*((LOUDNESS * ROUNDOFF, run) for run in range(8)), (-LOUDNESS * ROUNDOFF, 0)]
MISTAKE_RUNS = 3  # and the mirror. Naming a mistake decides no score, and a learner waits for it.
MIN_ALLOWANCE = 1e-37
NO_ALIGNMENT = (
    "`up_to` cannot take. It takes an array, or a tuple of arrays with as many rows. `relabelling` "
    "needs integers, and `permutation` also takes a list without floats"
)
Scope = dict[str, Any]  # the entry, under the name that the steps use


def derive(case: Case, entry: Scope, tolerance: Tolerance | None, as_written: bool) -> Expected:
    """Runs the entry as written, in float64, and with noise, to find targets and allowances."""
    native = run_case(case, entry)
    try:
        native = _fill_in(case, native, native)
    except BadInputs as error:
        return Expected([], fault=f"gives results on which {error}")
    forms = list(map(_expect_form, case.steps, native.values))
    uncompared = list(_find_uncompared(native))
    expected = Expected(forms, native.run_error, native.changed, uncompared=uncompared)
    if not as_written and _reads_unwritten_memory(case, entry, native):
        return replace(expected, fault="returns memory that it never wrote, from `torch.empty`")
    for each, value in zip(case.steps, native.values, strict=False):
        if each.up_to and not (as_written or can_align(value, each.up_to)):
            return replace(expected, fault=f"gives `{each.code}` in a form that {NO_ALIGNMENT}")
    if tolerance is None or not any(forms) or not all(part.kind for part in uncompared):
        return expected
    silent = Widened(0, 0)
    exact = native if tolerance == "exact" else _run_widened(case, entry, silent)
    expected = replace(expected, operations=silent.operations)
    if len(exact.values) < len(native.values) and exact.run_error and not as_written:
        fault = f"fails in float64 ({exact.run_error.message}); avoid fixed dtypes"
        return replace(expected, fault=fault)
    runs = RUNS if tolerance in ("derived", "relative") else []
    runs = runs[:MISTAKE_RUNS] + runs[-1:] if as_written else runs
    # Degenerate rows may lie where the result jumps or has a kink, which the noise must show.
    moves_zeros = has_degenerate_inputs(case)
    plain = not silent.operations
    modes = (Widened(size, 8 * case.seed + run, plain, moves_zeros) for size, run in runs)
    noisy = [_run_widened(case, entry, mode) for mode in modes]
    exact, *noisy = (_fill_in(case, run, native) for run in (exact, *noisy))
    skeleton = _skeleton(native)
    if any(_skeleton(other) != skeleton for other in (exact, *noisy)):
        return replace(expected, tie=True)

    inputs = (leaf for value in case.inputs.values() for _, leaf in leaves(value))
    tensors = (leaf.flat() for leaf in inputs if isinstance(leaf, Array) and leaf.is_float)
    largest_input = max([1.0, *map(find_peak, tensors)])

    wants = forms.copy()
    used = largest_result = 0.0
    for step, want in enumerate(forms):
        if want is None:
            continue
        target = flatten_floats(exact.values[step]).astype(np.float64)
        written = flatten_floats(native.values[step]).astype(np.float64)
        largest_result = max(largest_result, find_peak(target))
        # A gradient can be far smaller than the result whose rounding it inherits.
        least = min(1.0, largest_result) if case.steps[step].role == "gradients" else 0.0
        floor = _floor(want, target, least, max(largest_input, largest_result))
        with np.errstate(all="ignore"):
            moved = [flatten_floats(run.values[step]) - target for run in noisy]
            allowance = _allowance(want, target, moved, floor, tolerance)
            allowance = np.where(np.isfinite(target), allowance, 0)
            allowance = allowance.clip(MIN_ALLOWANCE).astype(np.float32)
            if not np.isfinite(allowance).all():  # noise pushed it over an edge, such as √0
                return replace(expected, tie=True)
            share = np.where(np.isfinite(target), np.abs(written - target) / allowance, 0)
        used = max(used, float(np.nan_to_num(share, nan=1e30, posinf=1e30).max(initial=0)))
        target = written if as_written else target
        wants[step] = replace(
            want, target_bytes=target.tobytes(), allowance_bytes=allowance.tobytes()
        )
    return replace(expected, wants=wants, used=used)


def _fill_in(case: Case, run: Outcome, like: Outcome) -> Outcome:
    """The run with its reconstructions, and with what is not unique aligned to another run's."""
    if not any(step.up_to for step in case.steps):
        return run
    triples = zip(reconstruct(case, run.values), like.values, case.steps, strict=False)
    return replace(run, values=[align(got, other, step.up_to) for got, other, step in triples])


def _expect_form(step: Step, value: Value) -> ExpectedValue | None:
    if not _is_data(value):
        return None
    return ExpectedValue(_form(value), up_to=step.up_to, reconstructed=step.role == "by")


def _floor(want: ExpectedValue, target: Numbers, least: float, largest: float) -> Numbers:
    """The least allowance, which covers right solutions that round in other places.

    It is in proportion to each tensor's largest magnitude, or to `least` if that is larger.
    `largest` is the largest magnitude in the case: a computation that passes through it, such as
    exp(s - logsumexp(s)), has an error in proportion to it.
    """
    floor = np.empty_like(target)
    for _, _, span in want.spans():
        size = max(least, find_peak(target[span])) or 1.0  # exact zeros have no size to go by
        floor[span] = FLOOR * ROUNDOFF * min(largest, size * min(largest, MAX_GROWTH))
    return floor


def _allowance(
    want: ExpectedValue, target: Numbers, moved: list[Numbers], floor: Numbers, tolerance: Tolerance
) -> Numbers:
    if isinstance(tolerance, Explicit):
        return tolerance.atol + tolerance.rtol * np.abs(target)
    if tolerance == "exact":
        return np.zeros_like(target)
    deviation = np.sqrt(sum(np.square(shift) for shift in moved) / len(moved)) / LOUDNESS
    if tolerance == "relative":
        floor = FLOOR * ROUNDOFF * np.abs(target)
    allowance: Numbers = K * deviation + floor
    floats = (leaf for _, leaf in leaves(want.form) if is_float(leaf))
    for leaf, (_, _, span) in zip(floats, want.spans(), strict=True):
        if isinstance(leaf, Array) and leaf.dtype in HALF_ROUNDOFF:
            size = np.abs(target[span]) if tolerance == "relative" else find_peak(target[span])
            allowance[span] += HALF_K * HALF_ROUNDOFF[leaf.dtype] * size
    return allowance


def _run_widened(case: Case, entry: Scope, mode: Widened) -> Outcome:
    tensor = mode.ndarray if case.numpy else mode.tensor
    return run_case(case, entry, tensor=tensor, within=mode, watch_inputs=False)


def _reads_unwritten_memory(case: Case, entry: Scope, native: Outcome) -> bool:
    """Unwritten memory holds NaN or the largest integer, but zeros in a second run."""

    def count(outcome: Outcome) -> int:
        return sum(_count_unwritten(leaf) for v in outcome.values for _, leaf in leaves(v))

    found = count(native)
    return bool(found) and count(run_case(case, entry, within=ZeroFilled())) < found


def _count_unwritten(leaf: Value) -> int:
    if not isinstance(leaf, Array) or leaf.data is None or leaf.dtype == "bool":
        return isinstance(leaf, float) and leaf != leaf
    numbers = leaf.flat()
    odd = np.isnan(numbers) if leaf.is_float else numbers == np.iinfo(numbers.dtype).max
    return int(odd.sum())


def _find_uncompared(outcome: Outcome) -> Iterator[Opaque]:
    """The parts of the results that are not data. `model.eval()` and its like have no result."""
    for value in outcome.values:
        for result in value.items.values() if isinstance(value, Dict) and value.loop else [value]:
            for path, leaf in leaves(result):
                if isinstance(leaf, Opaque) and (path or not leaf.handle):
                    yield leaf
                elif isinstance(leaf, Array) and leaf.data is None:
                    yield Opaque(f"a {leaf.dtype} tensor of shape {leaf.shape}"[:200])


def _is_data(value: Value) -> bool:
    if isinstance(value, Dict) and value.loop:
        return any(map(_is_data, value.items.values()))
    return value is not None and not isinstance(value, Opaque)


def _form(value: Value) -> Value:
    if isinstance(value, Tuple | List):
        return type(value)([_form(item) for item in value.items])
    if isinstance(value, Dict):
        kept = {k: item for k, item in value.items.items() if _is_data(item) or not value.loop}
        return replace(value, items={key: _form(item) for key, item in kept.items()})
    return replace(value, data=None) if isinstance(value, Array) and value.is_float else value


def _skeleton(outcome: Outcome) -> list[Any]:
    """All that must not depend on rounding: structure, shapes and discrete values."""
    return [
        (path, getattr(leaf, "shape", ()) if is_float(leaf) else leaf)
        for value in outcome.values
        for path, leaf in leaves(value)
    ]
