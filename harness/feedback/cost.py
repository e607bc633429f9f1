"""Says which loop or temporary made a right answer cost too much."""

import itertools
import math

from harness.cases.values import Array
from harness.feedback.failure import quote_frame, summarise
from harness.grading.case_runner import CaseResult
from harness.grading.efficiency import Measured, list_measured
from harness.grading.result import Explanation, Failure, OtherFailure, format_amount, format_sizes
from harness.grading.symptoms import Symptom
from harness.protocol.messages import Count
from harness.submission.model import Submission

IN_PYTHON = (
    "A Python loop does work that an operation on whole arrays could do. Look for a way to "
    "broadcast, index or reduce along that axis."
)
TOO_LARGE = (
    "A temporary array is far larger than it needs to be. Look for a formula that never forms it, "
    "or work on a block at a time."
)
ADVICE = {
    "loops": IN_PYTHON,
    "lines": IN_PYTHON,
    "operations": "Many small operations do work that a few large ones could do.",
    "arithmetic": "It does far more arithmetic than the result needs. Look for work done twice.",
    "memory": TOO_LARGE,
    "largest_tensor": TOO_LARGE,
}
# A loop with no line of its own, by its operation.
HIDDEN_LOOPS = {
    "tolist": "turns {times} elements into Python numbers with `tolist`",
    "iter": "steps through an array in Python, {times} items in all",
    "unbind": "steps through a tensor in Python, {times} items in all",
    "split": "cuts a tensor into {times} pieces",
    "split_with_sizes": "cuts a tensor into {times} pieces",
    "apply_": "calls Python {times} times through `apply_`",
    "map_": "calls Python {times} times through `map_`",
    "apply_along_axis": "calls Python {times} times through `apply_along_axis`",
    "objects": "works on {times} Python objects one by one, as `np.vectorize` does",
}


def explain_cost(
    results: list[CaseResult], symptoms: list[Symptom], submission: Submission
) -> Explanation:
    """For an answer whose only fault is its cost. The first symptom is shown in full."""
    first = _pick(results, symptoms[0])
    advice = IN_PYTHON if first.cost.stopped else ADVICE[first.limit.measure]
    others = list_other_costs(results, symptoms[1:], submission)
    return Explanation(_describe(first, submission), advice, other_failures=others)


def list_other_costs(
    results: list[CaseResult], symptoms: list[Symptom], submission: Submission
) -> list[OtherFailure]:
    return [
        summarise(_describe(_pick(results, each), submission), each.group, None)
        for each in symptoms
    ]


def _pick(results: list[CaseResult], symptom: Symptom) -> Measured:
    """The largest of its cases, and one that ran to its end if there is any."""
    failing = set(map(id, symptom.failing))
    candidates = (each for each in list_measured(results) if id(each.result) in failing)
    return max(
        candidates, key=lambda e: (not e.cost.stopped, e.allowed is not None, e.count.amount)
    )


def _describe(measured: Measured, submission: Submission) -> Failure:
    limit, stopped = measured.limit, measured.cost.stopped
    count = measured.cost.loops if stopped else measured.count
    line = f"line {count.frames[-1].line}" if count.frames else "your code"
    amount, reference = (format_amount(limit.measure, n) for n in (count.amount, limit.reference))
    allowed = format_amount(limit.measure, measured.allowed or 0)
    bound = f"The limit here is {allowed}."
    if limit.growth and measured.baseline:
        times = count.amount / measured.baseline
        bound = f"From the group's smaller case yours grew {times:.0f} times, where "
        bound += f"{limit.growth:.0f} is the limit."
    if stopped:
        loop = _describe_loop(count, {}) if count.operation else f"has run {count.amount:,} times"
        text = f"{line} {loop}, and is stopped there."
        if limit.measure != "loops":
            text += f" So its {limit.measure} cannot be counted."
    elif limit.measure == "loops":
        calls = f"{limit.operations:,} call{'s' * (limit.operations != 1)}"
        text = f"{line} {_describe_loop(count, limit.sizes)}. The reference makes {calls} in all. "
        text += f"The limit for one loop here is {allowed}."
    elif limit.measure == "largest_tensor":
        text = f"{line} forms a tensor of shape {count.shape}; "
        text += f"on this input no tensor may have more than {allowed} elements."
    elif limit.measure == "memory":
        shape = f"forms an array of shape {_name_shape(count.shape, limit.sizes)}, and your code "
        text = f"{line} {shape * bool(count.shape)}holds {amount} at once. "
        text += f"The reference holds {reference}. {bound}"
    else:
        done = {
            "lines": f"runs {amount} lines of Python",
            "operations": f"makes {amount} calls on arrays",
            "arithmetic": f"takes {amount} steps of arithmetic",
        }
        where = f", the most at {line}" * bool(count.frames)
        text = f"your code {done[limit.measure]}{where}. The reference's count is {reference}. "
        text += bound
    traceback = [quote_frame(frame, submission) for frame in count.frames]
    return Failure(f"With {_describe_inputs(measured)}, {text}", traceback=traceback)


def _describe_inputs(measured: Measured) -> str:
    inputs = measured.result.bank_case.case.inputs.items()
    shapes = (f"`{name}` of shape {v.shape}" for name, v in inputs if isinstance(v, Array))
    return format_sizes(measured.limit.sizes) or next(shapes, "these inputs")


def _describe_loop(count: Count, sizes: dict[str, int]) -> str:
    times = f"{count.amount:,}"
    if name := _name_count(count.amount, sizes):
        times = f"{name} = {times}"
    if not count.operation:
        return f"runs {times} times"
    hidden = HIDDEN_LOOPS.get(count.operation, "repeats `{name}` {times} times")
    return hidden.format(times=times, name=count.operation)


def _name_count(count: int, sizes: dict[str, int]) -> str | None:
    """Such as `N` or `N × M`, if only one product of the sizes is equal to it."""
    choices = (each for r in (1, 2, 3) for each in itertools.combinations(sizes, r))
    equal = [names for names in choices if math.prod(sizes[name] for name in names) == count]
    return " × ".join(equal[0]) if len(equal) == 1 else None


def _name_shape(shape: tuple[int, ...], sizes: dict[str, int]) -> str:
    names = [_name_count(axis, sizes) for axis in shape]
    named = ", ".join(name or str(axis) for name, axis in zip(names, shape, strict=True))
    return f"({named})" if any(names) else str(shape)
