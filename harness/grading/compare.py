"""Compares one outcome with what was expected: types and shapes first, then values."""

import math

import numpy as np
from msgspec.msgpack import encode
from msgspec.structs import replace

from harness.cases.script import literal
from harness.cases.values import Array, Dict, Exact, List, Numbers, Opaque, Tuple, Value, leaves
from harness.devices import Device
from harness.grading.comparison import Comparison, Elements
from harness.oracle.expected import Expected, ExpectedValue, flatten_floats, select_part
from harness.protocol.messages import Outcome
from harness.spec.model import ANYTHING


def compare(expected: Expected, outcome: Outcome, *, values: bool = True) -> Comparison:
    """Without `values`, only types, shapes and dtypes count, and lists may differ in length."""
    run_error, excess = outcome.run_error, 0.0
    if run_error and run_error.kind != "raised":
        step = None if run_error.fatal else len(outcome.values)
        return Comparison("error", run_error.message, step=step, run_error=run_error)
    for step, (want, got) in enumerate(zip(expected.wants, outcome.values, strict=False)):
        if want is None or _is_same_data(want, got):
            continue
        if want.up_to or not _is_same_form(want.form, got):
            got = select_part(want, got)
            if comparison := _compare_form(want.form, got, "", values):
                elements = _keep_elements(comparison, want, got) if values else None
                return replace(_mention_freedom(comparison, want), step=step, elements=elements)
            got = _as_floats(want.form, got) if values and want.target_bytes else got
        if values and want.target_bytes:
            found = flatten_floats(got)
            errors = relative_errors(found, want.target, want.allowance)
            if (worst := errors.item(errors.argmax())) > 1:
                return _mention_freedom(_describe_errors(want, found, errors, step), want)
            excess = max(excess, worst)
    done, due = len(outcome.values), len(expected.wants)
    if run_error and not (expected.raised and done >= due):
        return Comparison("error", run_error.message, step=done, run_error=run_error)
    if expected.raised:
        wanted = expected.raised.types[0]
        if done > due or not run_error:
            return Comparison("exception", f"should raise {wanted}, but raises nothing", step=due)
        if wanted not in run_error.types:
            return Comparison("exception", f"should raise {wanted}", step=due, run_error=run_error)
    elif done != due:
        return Comparison("type", "is missing")
    if outcome.changed != expected.changed:
        names = " and ".join(f"`{name}`" for name in outcome.changed)
        return Comparison("changed", f"changes its input {names}, which must be left as it was")
    return Comparison(excess=excess)


def _is_same_data(want: ExpectedValue, got: Value) -> bool:
    """A quick way to pass a result without floats, such as the shapes of a model's weights."""
    return not want.target_bytes and encode(want.form) == encode(got)


def _is_same_form(want: Value, got: Value) -> bool:
    """A quick way to pass a form that needs no leniency, as that of most results does."""
    if isinstance(got, Array):
        return got.data is not None and want == (replace(got, data=None) if got.is_float else got)
    if isinstance(want, Dict) and isinstance(got, Dict):
        parts = (_is_same_form(want.items[key], item) for key, item in got.items.items())
        return want.record == got.record and want.items.keys() == got.items.keys() and all(parts)
    if type(want) is not type(got):
        return False
    if isinstance(want, Tuple | List) and isinstance(got, Tuple | List):
        return len(want.items) == len(got.items) and all(map(_is_same_form, want.items, got.items))
    return isinstance(got, float) or want == got


def _mention_freedom(comparison: Comparison, want: ExpectedValue) -> Comparison:
    if comparison.kind != "values" or not want.up_to or ANYTHING in want.up_to:
        return comparison
    return replace(comparison, text=f"{comparison.text}, even up to {' and '.join(want.up_to)}")


def find_misplaced(outcome: Outcome, first_step: int, device: str) -> Comparison | None:
    for step, value in enumerate(outcome.values[first_step:], first_step):
        for path, leaf in leaves(value):
            if isinstance(leaf, Array) and not leaf.ndarray and leaf.device != device:
                text = f"is on {leaf.device}; it should be on {device}"
                return Comparison("device", text, step=step, path=path)
    return None


def _compare_form(want: Value, got: Value, path: str, values: bool) -> Comparison | None:
    if isinstance(want, Opaque):  # the spec leaves this part to the submission
        return None
    if _type(want) != _type(got) and not (type(want) is float and type(got) is int):
        text = f"is {describe(got)}; it should be {describe(want)}"
        return Comparison("none" if got is None else "type", text, path=path)
    if isinstance(want, Array) and isinstance(got, Array):
        return _compare_array(want, got, path, values)
    pairs: list[tuple[str, Value, Value]] = []
    if isinstance(want, Tuple | List) and isinstance(got, Tuple | List):
        wanted = want.items
        if not values and isinstance(want, List):
            wanted = (wanted + wanted[-1:] * len(got.items))[: len(got.items)]
        elif values and _is_plain(want) and _is_plain(got) and repr(want) != repr(got):
            return Comparison("values", _differs(got, want), path=path)
        elif len(wanted) != len(got.items):
            text = f"has {len(got.items)} items; it should have {len(wanted)}"
            return Comparison("shape", text, path=path)
        pairs = [(f"[{i}]", *pair) for i, pair in enumerate(zip(wanted, got.items, strict=False))]
    elif isinstance(want, Dict) and isinstance(got, Dict):
        if want.items.keys() != got.items.keys():
            found, due = (", ".join(each.items)[:300] for each in (got, want))
            parts = "fields" if want.record else "keys"
            return Comparison("shape", f"has the {parts} {found}; it should have {due}", path=path)
        pairs = [(f"[{key}]", item, got.items[key]) for key, item in want.items.items()]
    elif values and not isinstance(want, float) and want != got:
        return Comparison("values", _differs(got, want), path=path)
    comparisons = (_compare_form(part, found, path + key, values) for key, part, found in pairs)
    return next(filter(None, comparisons), None)


def _type(value: Value) -> object:
    if isinstance(value, Array) and value.ndarray:
        return np.ndarray
    if isinstance(value, Dict) and value.record:
        return "dataclass"
    return value.kind if isinstance(value, Exact) else type(value)


def _compare_array(want: Array, got: Array, path: str, values: bool) -> Comparison | None:
    if got.shape != want.shape:
        return Comparison("shape", f"has shape {got.shape}; it should have {want.shape}", path=path)
    if got.dtype != want.dtype:
        return Comparison("dtype", f"has dtype {got.dtype}; it should have {want.dtype}", path=path)
    if got.data is None and (values or got.device != Device.META):
        return Comparison("type", "holds no values that can be read", path=path)
    if values and not want.is_float and got.data != want.data:
        found, target = got.numpy().astype(np.float64), want.numpy().astype(np.float64)
        text = f"is wrong in {_count(got.numpy() != want.numpy())}"
        return Comparison("values", text, path=path, elements=Elements(found, target, 0 * target))
    return None


def _describe_errors(want: ExpectedValue, found: Numbers, errors: Numbers, step: int) -> Comparison:
    """The part of a result that holds the worst of its relative `errors`."""
    worst = int(errors.argmax())
    path, shape, span = next(each for each in want.spans() if worst < each[2].stop)
    text = f"is wrong in {_count(errors[span] > 1)}" if shape else "is wrong"
    parts = [numbers[span].reshape(shape) for numbers in (found, want.target, want.allowance)]
    excess, elements = errors.item(worst), Elements(*parts)
    return Comparison("values", text, step=step, path=path, excess=excess, elements=elements)


@np.errstate(all="ignore")
def relative_errors(got: Numbers, target: Numbers, allowance: Numbers) -> Numbers:
    """Each element's error over its allowance. NaN and infinity match only themselves."""
    share: Numbers = np.asarray(np.abs(got - target) / allowance)
    if share.size and math.isnan(share.item(share.argmax())):  # argmax finds NaN first
        same = (got == target) | (np.isnan(got) & np.isnan(target))
        share = np.where(same, 0, np.where(np.isnan(share), np.inf, share))
    return share


def _as_floats(want: Value, got: Value) -> Value:
    """A Python int serves where a float is wanted, and an opaque part has no floats."""
    if isinstance(want, Opaque):
        return None
    if isinstance(want, Tuple | List) and isinstance(got, Tuple | List):
        return List(list(map(_as_floats, want.items, got.items)))
    if isinstance(want, Dict) and isinstance(got, Dict):
        return Dict({key: _as_floats(item, got.items[key]) for key, item in want.items.items()})
    return float(got) if isinstance(want, float) and isinstance(got, int) else got


def _keep_elements(comparison: Comparison, want: ExpectedValue, got: Value) -> Elements | None:
    """A tensor of the wrong shape is kept too, so that a diagnosis can spot a transpose."""
    if comparison.kind == "shape" and isinstance(got, Array) and got.data and want.target_bytes:
        _, shape, _ = next(want.spans())
        return Elements(got.numpy(), want.target.reshape(shape), want.allowance.reshape(shape))
    return comparison.elements


def _is_plain(value: Value) -> bool:
    """Whether the value is short and holds no floats, so that it is best shown whole."""
    parts = enumerate(leaves(value))
    return all(count < 40 and isinstance(leaf, int | str) for count, (_, leaf) in parts)


def _differs(got: Value, want: Value) -> str:
    return f"is {literal(got)[:400]}; it should be {literal(want)[:400]}"


def _count(wrong: Numbers) -> str:
    return f"{np.count_nonzero(wrong)} of {wrong.size} element{'s' * (wrong.size != 1)}"


def describe(value: Value) -> str:
    match value:
        case None:
            return "None"
        case Array(ndarray=True):
            return f"a NumPy array of shape {value.shape}"
        case Exact():
            return f"a Python {value.kind}"
        case Array():
            return f"a tensor of shape {value.shape}" if value.shape else "a 0-d tensor"
        case Dict(record=name) if name:
            return f"a dataclass, {name}"
        case Tuple() | List() | Dict():
            return f"a {type(value).__name__.lower()} of {len(value.items)}"
        case Opaque():
            return value.what
    return f"a Python {type(value).__name__}"
