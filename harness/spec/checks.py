"""Faults that a well-formed spec can still have: unknown names, empty ranges, broken code."""

import math
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

import msgspec

from harness.internals.cpython import parse_python
from harness.spec import domains, model
from harness.spec.answer_checks import check_answers
from harness.spec.conform import find_misfits, suggest
from harness.spec.course_files import is_plain_path
from harness.spec.document import Keys, SpecFault
from harness.spec.domains import MAX_ELEMENTS, MAX_ITEMS, as_list, get_domains, list_shapes
from harness.spec.signature import list_assigned, names_in, parse_signature
from harness.spec.variants import format_value

RESERVED = {"torch", "nn", "F", "math", "seed", "result", "results"}
PLAIN_PATH = "write a path such as `data/train.gz`: with no `..`, and no `/` at either end"
NO_REASON = "REASON"  # what `validate` prints for an author to replace
FUNCTIONS = {*domains.NUMPY_FUNCTIONS, *(each.__name__ for each in domains.PYTHON_FUNCTIONS)}


def find_faults(spec: model.Spec) -> Iterator[SpecFault]:
    names = get_domains(spec)
    yield from _check_signatures(spec)
    yield from _check_paths(spec)
    yield from _check_language(spec)
    yield from check_answers(spec, lambda text, keys, shown: _check_expr(text, keys, spec, shown))
    for section in ("sizes", "arguments"):
        for name, domain in getattr(spec, section).items():
            if name in RESERVED or not name.isidentifier():
                yield (section, name), "this name is reserved, or is not a Python name; rename it"
            yield from _check_domain(domain, (section, name), spec)
    for name in spec.sizes.keys() & spec.arguments.keys():
        yield ("sizes", name), "this is an argument too; shapes can name an argument directly"
    for index, constraint in enumerate(spec.constraints):
        yield from _check_expr(constraint, ("constraints", index), spec)
    for name in set(spec.changes) - names.keys():
        yield ("changes",), f"`{name}` is not an input; {suggest(name, names)}"
    for key in ("setup", "steps", "starter"):
        yield from _check_python(getattr(spec, key), (key,))
    for index, picture in enumerate(spec.pictures):
        yield from _check_python(picture.code, ("pictures", index, "code"), "eval")
    for name, group in spec.groups.items():
        yield from _check_group(group, ("groups", name), spec)
    for name, condition in spec.edges.items():
        if name in (*spec.groups, *model.WRITTEN):
            yield ("edges", name), "a group has this name; rename one of them"
        if condition != model.STRIDED:
            yield from _check_expr(condition, ("edges", name), spec)
    for name, values in spec.parameters.items():
        spellings = [format_value(value) for value in values]
        if not name.isidentifier():
            yield ("parameters", name), "this is not a Python name; rename it"
        if len(set(values)) < len(values) or len(set(spellings)) < len(values):
            yield ("parameters", name), "a value is given twice; keep one"
        if any("," in text or not text or text != text.strip() for text in spellings):
            text = "a value becomes part of a variant's name; use a plain word, without commas"
            yield ("parameters", name), text
    for key, reason in spec.equivalent.items():
        if reason.strip() in ("", NO_REASON):
            text = "give your reason: say why no accepted input can tell it from the reference"
            yield ("equivalent", key), text
    for name, reasons in spec.blind_spots.items():
        if name not in spec.groups and not spec.extends:
            yield ("blind_spots", name), f"there is no such group; {suggest(name, spec.groups)}"
        elif any(reason.strip() in ("", NO_REASON) for reason in reasons.values()):
            yield ("blind_spots", name), "give your reason: say why this group cannot see it"
    for section in model.WRITTEN:
        if section in spec.groups:
            yield ("groups", section), "this name is taken by the cases written out; rename it"
        for index, example in enumerate(getattr(spec, section)):
            yield from _check_python(example.steps, (section, index, "steps"))
            for name in example.args.keys() - names.keys():
                yield (section, index, "args", name), f"not an input; {suggest(name, names)}"


def _check_signatures(spec: model.Spec) -> Iterator[SpecFault]:
    texts: dict[Keys, str] = {("methods", i): method for i, method in enumerate(spec.methods)}
    if isinstance(spec.signature, str):
        texts["signature",] = spec.signature
    else:
        texts |= {("signature", i): text for i, text in enumerate(spec.signature)}
    known = {*get_domains(spec), *_list_assigned(spec)}
    entries: list[str] = []
    for keys, text in texts.items():
        try:
            signature = parse_signature(text)
        except SyntaxError as error:
            yield keys, f"{error.msg}; write it as `name(a, b=1)`, in quotes if inside [ ]"
            continue
        if keys[0] == "signature":
            if signature.name in entries:
                yield keys, f"`{signature.name}` is given twice; keep one"
            entries.append(signature.name)
            for name in (name for name in signature.parameters if name not in known):
                yield keys, f"say what `{name}` accepts, under `arguments`"
    if not (spec.steps or all(group.steps for group in spec.groups.values())):
        if spec.kind in ("module", "class"):
            yield ("kind",), "a class needs `steps` that say how it is used"
        elif entries[1:]:
            yield ("signature",), "several entries need `steps` that say how they are used"


def _list_assigned(spec: model.Spec) -> Iterator[str]:
    """The names that steps give a value, as one entry's `cache` is given to the next."""
    codes = [code for group in spec.groups.values() for code in (group.setup, group.steps)]
    for code in filter(None, [spec.setup, spec.steps, *codes]):
        with suppress(SyntaxError, RecursionError, MemoryError):  # reported in its own place
            yield from list_assigned(code)


def _check_paths(spec: model.Spec) -> Iterator[SpecFault]:
    paths: dict[Keys, str] = {("project",): spec.project} if spec.project is not None else {}
    for key in ("provided", "data"):
        paths |= {(key, index): path for index, path in enumerate(getattr(spec, key))}
    for keys, path in paths.items():
        if not is_plain_path(path):
            yield keys, PLAIN_PATH
    if spec.provided and not spec.project:
        yield ("provided",), "these are files of a starter tree; name its folder under `project`"


def _check_group(group: model.Group, keys: Keys, spec: model.Spec) -> Iterator[SpecFault]:
    names = get_domains(spec)
    for name, change in group.inputs.items():
        place = (*keys, "with", name)
        if name not in names:
            yield place, f"not an input; {suggest(name, names)}"
            continue
        data = domains.apply_override(names[name], change)
        kinds: Any = model.Domain
        misfits = list(find_misfits(data, kinds, place))
        yield from misfits or _check_domain(msgspec.convert(data, kinds), place, spec)
    yield from _check_expr(group.when, (*keys, "when"), spec)
    yield from _check_expr(group.largest_tensor, (*keys, "largest_tensor"), spec)
    yield from _check_efficiency(group, (*keys, "efficiency"), spec)
    yield from _check_python(group.setup, (*keys, "setup"))
    yield from _check_python(group.steps, (*keys, "steps"))
    if group.gradients and spec.arrays == "numpy":
        yield (*keys, "gradients"), "NumPy has no autograd; call the backward function in `steps`"
    for holder in group.gradients:
        yield from _check_python(holder, (*keys, "gradients"), "eval")


def _check_language(spec: model.Spec) -> Iterator[SpecFault]:
    groups = spec.groups.values()
    misfits = {
        "kind": spec.kind != "function",
        "arrays": spec.arrays != "torch",
        "builds_on": spec.builds_on,
        "gradients": any(group.gradients for group in groups),
        "efficiency": any(group.efficiency for group in groups),
    }
    for key in (key for key, used in misfits.items() if used and spec.language == "triton"):
        yield ("language",), f"a Triton problem asks for functions of tensors; leave out `{key}`"


def _check_efficiency(group: model.Group, keys: Keys, spec: model.Spec) -> Iterator[SpecFault]:
    if not (efficiency := group.efficiency):
        return
    if bool(efficiency.growth) == bool(efficiency.factor):
        yield keys, "give either `growth`, such as [N], or `factor`, such as 4"
    if group.raises or group.largest_tensor:
        yield keys, "this does not go with `raises` or `largest_tensor`; give it a group of its own"
    sizes = [name for name, each in get_domains(spec).items() if isinstance(each, model.Integer)]
    for name in (name for name in efficiency.growth if name not in sizes):
        yield (*keys, "growth"), f"`{name}` is not a size; {suggest(name, sizes)}"
    if efficiency.like and not efficiency.growth:
        yield (*keys, "like"), "this goes only with `growth`"
    elif broken := list(_check_expr(efficiency.like, (*keys, "like"), spec)):
        yield from broken
    elif others := set(names_in(str(efficiency.like))) - {*efficiency.growth} - FUNCTIONS:
        yield (*keys, "like"), f"`{min(others)}` is not under `growth`; add it there"


def _check_domain(domain: model.Domain, keys: Keys, spec: model.Spec) -> Iterator[SpecFault]:
    for key in ("min", "max", "multiple_of", "value"):
        yield from _check_expr(getattr(domain, key, None), (*keys, key), spec)
    low, high = getattr(domain, "length", None) or (getattr(domain, k, 0) for k in ("min", "max"))
    if isinstance(low, int | float) and isinstance(high, int | float):
        if not (math.isfinite(low) and math.isfinite(high)):
            yield keys, "a bound is not finite; give a number that float64 can hold"
        elif low > high:
            yield keys, f"nothing lies between {low} and {high}; put the smaller first"
    match domain:
        case model.ArrayOf():
            yield from _check_array(domain, keys, spec)
        case model.Integer(multiple_of=int(step)) if step < 1:
            yield (*keys, "multiple_of"), "it must be 1 or more"
        case model.Text() | model.Bytes() | model.ListOf():
            for bound in domain.length:
                yield from _check_expr(bound, (*keys, "length"), spec)
                if isinstance(bound, int) and not 0 <= bound <= MAX_ITEMS:
                    yield (*keys, "length"), f"lengths run from 0 to the limit of {MAX_ITEMS:,}"
            if isinstance(domain, model.ListOf):
                yield from _check_domain(domain.of, (*keys, "of"), spec)
        case model.TupleOf(items=parts) | model.Either(options=parts):
            key = "items" if isinstance(domain, model.TupleOf) else "options"
            for index, part in enumerate(parts):
                yield from _check_domain(part, (*keys, key, index), spec)
        case model.DictOf():
            for name, part in domain.fields.items():
                yield from _check_domain(part, (*keys, "fields", name), spec)
                if isinstance(domain, model.Record) and not name.isidentifier():
                    yield (*keys, "fields", name), "this is not a Python name; rename it"
        case model.FromFile() if not is_plain_path(domain.npy):
            yield (*keys, "npy"), PLAIN_PATH
        case model.Built():
            for code in as_list(domain.code):
                yield from _check_python(code, (*keys, "code"), "eval")


def _check_array(array: model.ArrayOf, keys: Keys, spec: model.Spec) -> Iterator[SpecFault]:
    if (array.min is None) != (array.max is None):
        yield keys, "give both `min` and `max`, or neither"
    if not array.dtype:
        yield (*keys, "dtype"), "give at least one dtype"
    if spec.arrays == "numpy" and "bfloat16" in array.dtype:
        yield (*keys, "dtype"), "NumPy has no bfloat16"
    keys = (*keys, "shape")
    if len({isinstance(size, list) for size in array.shape}) > 1:
        yield keys, "give one shape, [B, D], or a list of shapes, [[B], [B, 1]]"
        return
    for shape in list_shapes(array):
        for size in shape:
            yield from _check_expr(size, keys, spec)
        fixed = [size for size in shape if isinstance(size, int)]
        if math.prod(fixed) > MAX_ELEMENTS or min(fixed, default=0) < 0:
            yield keys, f"an array holds from 0 to the limit of {MAX_ELEMENTS:,} elements"


def _check_expr(
    text: object, keys: Keys, spec: model.Spec, results: Collection[str] = ()
) -> Iterator[SpecFault]:
    if not isinstance(text, str):
        return
    if broken := list(_check_python(text, keys, "eval")):
        yield from broken
        return
    names = [*get_domains(spec), *results]
    for name in set(names_in(text)) - set(names) - FUNCTIONS - list_assigned(text):
        what = "an input, or a result that a step shows" if results else "a size or an argument"
        yield keys, f"`{name}` is not {what}; {suggest(name, names)}"


def _check_python(code: str | None, keys: Keys, mode: str = "exec") -> Iterator[SpecFault]:
    try:
        parse_python("None" if code is None else code.strip(), mode=mode)
    except SyntaxError as error:
        yield keys, f"not valid Python: {error.msg} in `{(error.text or '').strip()}`"
    except (RecursionError, MemoryError):
        yield keys, "this is nested too deeply; simplify it"
