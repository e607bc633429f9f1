"""Diagnoses that hold for any problem. One is given only if every sampled failure shows it.

To add one for wrong values, add a test and its sentence to `PATTERNS`.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from harness.cases.values import Array, Numbers, list_leaves
from harness.grading.case_runner import CaseResult

SAMPLE = 24
LARGEST = 20_000  # elements; comparing columns pair by pair is quadratic


@dataclass(frozen=True)
class WrongTensor:
    got: Numbers
    target: Numbers
    allowance: Numbers
    result: CaseResult

    def matches(self, candidate: Numbers, stretch: float = 1.0) -> bool:
        """Whether this rearrangement of the submission's output is right."""
        if candidate.shape != self.target.shape:
            return False
        return bool((np.abs(candidate - self.target) <= stretch * self.allowance).all())

    @property
    def wrong(self) -> Numbers:
        return np.asarray(~(np.abs(self.got - self.target) <= self.allowance))


def detect_unanswered(results: list[CaseResult]) -> str | None:
    """Recognises a submission that is still the starter, or that returns nothing."""
    answered = [each for each in results if not each.bank_case.expected.raised]
    errors = [each.comparison.run_error for each in answered]
    own = [error.types[:1] if error and error.deliberate else [] for error in errors]
    if own and all(types == ["NotImplementedError"] for types in own):  # torch raises it too
        return "This is still the starter: replace `raise NotImplementedError` with your solution."
    failing = [each for each in answered if not each.comparison.passed]
    nothing = all(each.comparison.kind == "none" and not each.comparison.path for each in failing)
    if nothing and len(failing) > len(answered) / 2:
        return "It returns None. Is a `return` missing?"
    return None


def find_pattern(failing: list[CaseResult], only: bool) -> str | None:
    """`only` says that the submission fails in no other way."""
    if all(each.comparison.kind == "exception" for each in failing):
        praise = "Every valid input is handled rightly. " * only
        return f"{praise}A check for bad arguments is missing or late."
    failing = failing[:: max(1, len(failing) // SAMPLE)]
    return _diagnose_values(failing) or _diagnose_form(failing) or _diagnose_order(failing)


def _diagnose_form(failing: list[CaseResult]) -> str | None:
    kinds = {each.comparison.kind for each in failing}
    texts = {each.comparison.text for each in failing}
    if kinds <= {"none", "type", "dtype", "device"} and len(texts) == 1:
        return f"A result {texts.pop()}."
    tensors = (each.comparison.elements for each in failing)
    ranks = {each.got.ndim - each.target.ndim if each else 0 for each in tensors}
    if min(ranks) > 0 or max(ranks) < 0:
        return f"The result has too {'many' if min(ranks) > 0 else 'few'} axes."
    return None


def _diagnose_order(failing: list[CaseResult]) -> str | None:
    def repeats_a_call(each: CaseResult) -> bool:
        *earlier, failed = each.bank_case.steps[: (each.comparison.step or 0) + 1]
        before = [step.code.partition("(")[0] for step in earlier if step.role == "show"]
        last = failed.code.partition("(")[0]
        return last.startswith("model") and last in before

    if len(failing) >= 4 and all(map(repeats_a_call, failing)):
        return "An object's first call is always right. It is a later call that goes wrong."
    return None


def _diagnose_values(failing: list[CaseResult]) -> str | None:
    if all(each.comparison.kind == "changed" for each in failing):
        return "The result is right, but an input is changed in place. Work on a copy."
    seen = [
        WrongTensor(elements.got.astype(np.float64), elements.target, elements.allowance, each)
        for each in failing
        if (elements := each.comparison.elements)
    ]
    if len(seen) < len(failing):
        return None
    seen = [each for each in seen if each.got.size <= LARGEST] or seen[:1]
    steps = [each.bank_case.steps[each.comparison.step or 0] for each in failing]
    with np.errstate(all="ignore"):
        if all(step.role == "gradients" for step in steps):
            return _diagnose_gradients(seen)
        if all(map(_is_transposed, seen)):
            return "The result is transposed: its last two axes are swapped."
        if any(each.got.shape != each.target.shape for each in seen):
            return None
        found = (sentence for holds, sentence in PATTERNS if all(map(holds, seen)))
        return next(found, None) or _find_factor(seen) or _find_columns(seen)


def _diagnose_gradients(seen: list[WrongTensor]) -> str:
    start = "The values are right, but"
    if all(not each.got.any() for each in seen):
        return f"{start} a gradient is missing: something on its way is cut off from the graph."
    if all(not each.target.any() for each in seen):
        return f"{start} a gradient reaches an input that should get none."
    if all(map(_not_finite, seen)):
        return f"{start} a gradient holds NaN or infinity."
    return f"{start} the gradients are not: is part of the computation cut off from the graph?"


def _is_transposed(each: WrongTensor) -> bool:
    return each.got.ndim >= 2 and each.matches(each.got.swapaxes(-1, -2))


def _not_finite(each: WrongTensor) -> bool:
    return bool((each.wrong & ~np.isfinite(each.got)).any())


def _is_input(each: WrongTensor) -> bool:
    inputs = list_leaves(each.result.bank_case.case.inputs.values())
    return any(isinstance(x, Array) and np.array_equal(x.numpy(), each.got) for x in inputs)


def _halves_swapped(each: WrongTensor) -> bool:
    if not each.got.ndim:
        return False
    half = each.got.shape[-1] // 2
    order = [*range(half, 2 * half), *range(half), *range(2 * half, each.got.shape[-1])]
    return each.matches(each.got[..., order])


def _columns_permuted(each: WrongTensor) -> bool:
    width = each.got.shape[-1] if each.got.ndim else 1
    tensors = (each.got, each.target, each.allowance)
    got, target, allowance = (tensor.reshape(-1, width).T for tensor in tensors)
    if width > 600:
        got, target, allowance = got[:, :1], target[:, :1], allowance[:, :1]
    close = np.array([(np.abs(column - target) <= allowance).all(axis=1) for column in got])
    return width > 1 and bool(close.any(axis=0).all() and close.any(axis=1).all())


def _half_precision(each: WrongTensor) -> bool:
    single = each.got.astype(np.float32)
    few_bits = not (np.atleast_1d(single).view(np.uint32) & 0x1FFF).any()
    close = np.abs(each.got - each.target) <= 2.0**-7 * np.abs(each.target).max() + each.allowance
    return few_bits and bool(close.all())


PATTERNS: list[tuple[Callable[[WrongTensor], bool], str]] = [
    (_not_finite, "The result holds NaN or infinity: an overflow, 0/0, or memory never written."),
    (lambda each: not each.got.any(), "The result is all zeros."),
    (_is_input, "An input comes back unchanged."),
    (lambda each: each.matches(-each.got), "Every value has the wrong sign."),
    (_halves_swapped, "The two halves of the last axis are swapped."),
    (_columns_permuted, "The right columns are there, in the wrong order along the last axis."),
    (
        lambda each: each.matches(np.where(each.wrong, -each.got, each.got)),
        "The magnitudes are right, but some values have the wrong sign.",
    ),
    (_half_precision, "The values are close, but have been rounded to half precision."),
]


def format_factor(factor: float) -> str:
    """Four digits, or as many more as it takes to show how a factor near 1 differs from it."""
    digits = next((d for d in range(3, 9) if abs(float(f"{factor:.{d}g}")) != 1), 9)
    return f"{factor:.{digits + 1}g}"


def _find_factor(seen: list[WrongTensor]) -> str | None:
    factors = [float((e.got * e.target).sum() / np.square(e.target).sum()) for e in seen]
    if not all(f and each.matches(each.got / f, 2) for each, f in zip(seen, factors, strict=True)):
        return None
    middle = float(np.median(factors))
    if len(seen) > 2 and np.allclose(factors, middle, rtol=1e-3, atol=0):
        return f"Every value is {format_factor(middle)} times what it should be."
    if sum((np.abs(each.target) > 100 * each.allowance).sum() >= 4 for each in seen) >= 3:
        return "The whole result is off by one factor, which depends on the input."
    return None


def _find_columns(seen: list[WrongTensor]) -> str | None:
    wide = [each for each in seen if each.got.ndim and each.got.shape[-1] >= 4]
    if len(wide) < 4:
        return None
    places: dict[str, Callable[[Numbers, int], Numbers]] = {
        "the last column is": lambda at, width: at == width - 1,
        "the first column is": lambda at, width: at == 0,
        "the first half of the columns is": lambda at, width: at < width // 2,
        "the second half of the columns is": lambda at, width: at >= width // 2,
        "the even columns (0, 2, …) are": lambda at, width: at % 2 == 0,
        "the odd columns (1, 3, …) are": lambda at, width: at % 2 == 1,
    }
    for words, holds in places.items():
        if all(e.got.ndim and holds(e.wrong.nonzero()[-1], e.got.shape[-1]).all() for e in seen):
            return f"Only {words} wrong."
    return None
