"""One outcome against what was expected: attributes first, then values."""

import math

import numpy as np
from msgspec.structs import replace

from harness.cases.script import literal
from harness.cases.values import Array, Dict, Exact, List, Numbers, Opaque, Tuple, Value, leaves
from harness.judge.expected import Expected, Want, floats_of
from harness.judge.mark import Mark
from harness.runner.messages import Outcome


def compare(expected: Expected, outcome: Outcome, *, values: bool = True) -> Mark:
    """Without `values`, only types, shapes and dtypes count, and lists may differ in length."""
    trouble, excess = outcome.trouble, 0.0
    if trouble and trouble.kind != "raised":
        step = None if trouble.fatal else len(outcome.values)
        return Mark("trouble", trouble.message, step, trouble=trouble)
    for step, (want, got) in enumerate(zip(expected.wants, outcome.values, strict=False)):
        if want is not None:
            got = _compared_part(want, got)
            mark = _form(want.form, got, "", values) or (_values(want, got) if values else None)
            if mark and not mark.passed:
                return replace(_with_numbers(mark, want, got) if values else mark, step=step)
            excess = max(excess, mark.excess if mark else 0)
    done, due = len(outcome.values), len(expected.wants)
    if trouble and not (expected.raised and done >= due):
        return Mark("trouble", trouble.message, done, trouble=trouble)
    if expected.raised:
        wanted = expected.raised.types[0]
        if done > due or not trouble:
            return Mark("exception", f"should raise {wanted}, but raises nothing", due)
        if wanted not in trouble.types:
            return Mark("exception", f"should raise {wanted}", due, trouble=trouble)
    elif done != due:
        return Mark("type", "is missing")
    if outcome.changed != expected.changed:
        names = " and ".join(f"`{name}`" for name in outcome.changed)
        return Mark("changed", f"changes its input {names}, which must be left as it was")
    return Mark(excess=excess)


def results_of(expected: Expected, outcome: Outcome) -> list[Value]:
    """The values that count, as a check gets them."""
    pairs = zip(expected.wants, outcome.values, strict=False)
    return [_compared_part(want, got) for want, got in pairs if want]


def _compared_part(want: Want, got: Value) -> Value:
    """In a loop, as outside one, an expression for which the reference gives None only acts."""
    if not (isinstance(want.form, Dict) and want.form.loop):
        return got
    found = got.items if isinstance(got, Dict) else {}
    return Dict({key: found.get(key) for key in want.form.items})


def misplaced(outcome: Outcome, first_step: int, device: str) -> Mark | None:
    for step, value in enumerate(outcome.values[first_step:], first_step):
        for path, leaf in leaves(value):
            if isinstance(leaf, Array) and not leaf.ndarray and leaf.device != device:
                return Mark("device", f"is on {leaf.device}; it should be on {device}", step, path)
    return None


def _form(want: Value, got: Value, path: str, values: bool) -> Mark | None:
    if isinstance(want, Opaque):  # the spec leaves this part to the submission
        return None
    if _type(want) != _type(got) and not (type(want) is float and type(got) is int):
        return Mark("type", f"is {describe(got)}; it should be {describe(want)}", path=path)
    if isinstance(want, Array) and isinstance(got, Array):
        return _array(want, got, path, values)
    pairs: list[tuple[str, Value, Value]] = []
    if isinstance(want, Tuple | List) and isinstance(got, Tuple | List):
        wanted = want.items
        if not values and isinstance(want, List):
            wanted = (wanted + wanted[-1:] * len(got.items))[: len(got.items)]
        elif _is_plain(want) and _is_plain(got) and values and repr(want) != repr(got):
            return Mark("values", _differs(got, want), path=path)
        elif len(wanted) != len(got.items):
            text = f"has {len(got.items)} items; it should have {len(wanted)}"
            return Mark("shape", text, path=path)
        pairs = [(f"[{i}]", *pair) for i, pair in enumerate(zip(wanted, got.items, strict=False))]
    elif isinstance(want, Dict) and isinstance(got, Dict):
        if want.items.keys() != got.items.keys():
            found, due = (", ".join(each.items)[:300] for each in (got, want))
            return Mark("shape", f"has the keys {found}; it should have {due}", path=path)
        pairs = [(f"[{key}]", item, got.items[key]) for key, item in want.items.items()]
    elif values and not isinstance(want, float) and want != got:
        return Mark("values", _differs(got, want), path=path)
    marks = (_form(part, found, path + key, values) for key, part, found in pairs)
    return next(filter(None, marks), None)


def _type(value: Value) -> object:
    if isinstance(value, Array) and value.ndarray:
        return np.ndarray
    return value.kind if isinstance(value, Exact) else type(value)


def _array(want: Array, got: Array, path: str, values: bool) -> Mark | None:
    if got.shape != want.shape:
        return Mark("shape", f"has shape {got.shape}; it should have {want.shape}", path=path)
    if got.dtype != want.dtype:
        return Mark("dtype", f"has dtype {got.dtype}; it should have {want.dtype}", path=path)
    if got.data is None and (values or got.device != "meta"):
        return Mark("type", "holds no values that can be read", path=path)
    if values and not want.is_float and got.data != want.data:
        found, centre = got.numpy().astype(np.float64), want.numpy().astype(np.float64)
        text = f"is wrong in {_count(got.numpy() != want.numpy())}"
        return Mark("values", text, None, path, got=found, centre=centre, slack=0 * centre)
    return None


def _values(want: Want, got: Value) -> Mark | None:
    if not want.centre_bytes:
        return None
    found = floats_of(got if isinstance(got, Array) else _as_floats(want.form, got))
    share = shares(found, want.centre, want.slack)
    worst = int(share.argmax())
    excess = float(share[worst])
    if excess <= 1:
        return Mark(excess=excess)
    path, shape, span = next(each for each in want.spans() if worst < each[2].stop)
    text = f"is wrong in {_count(share[span] > 1)}" if shape else "is wrong"
    parts = (numbers[span].reshape(shape) for numbers in (found, want.centre, want.slack))
    return Mark("values", text, None, path, excess, None, *parts)


def shares(got: Numbers, centre: Numbers, slack: Numbers) -> Numbers:
    """Each element's error over its allowance. NaN and infinity match only themselves."""
    with np.errstate(all="ignore"):
        share: Numbers = np.asarray(np.abs(got - centre) / slack)
        if share.size and math.isnan(share.flat[share.argmax()]):  # argmax finds NaN first
            same = (got == centre) | (np.isnan(got) & np.isnan(centre))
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


def _with_numbers(mark: Mark, want: Want, got: Value) -> Mark:
    """A wrong shape keeps its numbers, in which a diagnosis may see a transpose."""
    if mark.kind != "shape" or not isinstance(got, Array) or not (got.data and want.centre_bytes):
        return mark
    _, shape, _ = next(want.spans())
    centre, slack = want.centre.reshape(shape), want.slack.reshape(shape)
    return replace(mark, got=got.numpy(), centre=centre, slack=slack)


def _is_plain(value: Value) -> bool:
    """Short and discrete, so that it is best shown whole."""
    parts = [leaf for _, leaf in zip(range(41), leaves(value), strict=False)]
    return len(parts) <= 40 and all(isinstance(leaf, int | str) for _, leaf in parts)


def _differs(got: Value, want: Value) -> str:
    return f"is {literal(got)[:400]}; it should be {literal(want)[:400]}"


def _count(wrong: Numbers) -> str:
    return f"{int(wrong.sum())} of {wrong.size} element{'s' * (wrong.size != 1)}"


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
        case Tuple() | List() | Dict():
            return f"a {type(value).__name__.lower()} of {len(value.items)}"
        case Opaque():
            return value.what
    return f"a Python {type(value).__name__}"
