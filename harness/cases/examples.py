"""Cases that an author wrote out, and whether they lie within the accepted inputs."""

import ast
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from msgspec.structs import replace

from harness.cases.case import Case
from harness.cases.expressions import BadInputs, Inputs
from harness.cases.steps import expand_calls, join_steps, make_case, parse_default
from harness.cases.values import (
    Array,
    Code,
    Dict,
    Exact,
    List,
    Tuple,
    Value,
    from_python,
    to_python,
)
from harness.internals.cpython import parse_python
from harness.spec import model
from harness.spec.domains import as_list, get_domains, list_shapes, resolve_domains
from harness.spec.problem import Problem


class _Unknown(Exception):
    """The example does not fix this name."""


def make_example_case(problem: Problem, example: model.Example) -> Case:
    """Raises BadInputs for an example that the spec does not accept."""
    spec, (inputs, left_out) = problem.spec, _read(problem, example)
    group = model.Group()
    script = expand_calls(spec, example.steps or join_steps(spec, group), left_out, spec.keywords)
    try:
        case = make_case(spec, group, script, inputs)
    except _Unknown as missing:
        raise BadInputs(f"`{missing}` is missing; give it under `args`") from None
    return replace(case, inputs=inputs.values)


def find_judging_group(problem: Problem, example: model.Example) -> model.Group | None:
    """The group with the example's steps and inputs, whose tolerance or check it takes.

    One that compares values comes first: a group that would check it has more than one answer.
    """
    spec, (inputs, left_out) = problem.spec, _read(problem, example)

    def steps(script: str) -> str:
        return ast.unparse(
            parse_python(expand_calls(spec, script, left_out, spec.keywords).strip())
        )

    own = steps(example.steps or join_steps(spec, model.Group()))
    alike = [
        group
        for group in spec.groups.values()
        if not (group.raises or (group.check and group.gradients))
        and steps(join_steps(spec, group)) == own
    ]
    admitting = [group for group in alike if inputs.lie_in(spec, group)]
    if not admitting and all(group.check for group in alike):
        admitting = alike
    return min(admitting, key=lambda group: bool(group.check), default=None)


def read_check_inputs(
    problem: Problem, example: model.Example, names: list[str]
) -> dict[str, Value] | None:
    """The inputs that a check asks for, or None if the example does not fix them all."""
    inputs, _ = _read(problem, example)
    with suppress(_Unknown, KeyError):
        return {name: inputs.value(name) for name in names}
    return None


def find_unaccepted(spec: model.Spec, group: model.Group, values: dict[str, Value]) -> set[str]:
    """Those of the inputs that a group changes whose values the spec does not accept."""
    domains = get_domains(spec)
    arrays = {n: d for n, d in domains.items() if isinstance(d, model.ArrayOf) and n in values}
    axes = {size for array in arrays.values() for shape in list_shapes(array) for size in shape}
    # A size is read off the arrays, since a group may give them any shape.
    known = {n: value for n, value in values.items() if n not in axes or n not in spec.sizes}
    inputs, unaccepted = _WrittenInputs(domains, known), set()
    for name in [*arrays, *group.inputs]:
        first = len(inputs.bound)
        with suppress(BadInputs):
            if name in known and inputs.find_fault(known[name], domains[name]):
                unaccepted.add(name)
            sizes = (size for size in inputs.bound[first:] if size not in group.inputs)
            if any(inputs.find_fault(known[size], domains[size]) for size in sizes):
                unaccepted.add(name)
    return unaccepted & group.inputs.keys()


def _read(problem: Problem, example: model.Example) -> tuple["_WrittenInputs", set[str]]:
    """The example's inputs, and the arguments that it leaves to their defaults."""
    spec, defaults = problem.spec, problem.defaults
    left_out = defaults.keys() - example.args.keys()
    values = {name: parse_default(defaults[name]) for name in left_out}
    inputs = _WrittenInputs(get_domains(spec), values, wide=problem.is_numpy)
    for name, raw in example.args.items():
        inputs.values[name] = inputs.read(name, raw, inputs.domains[name])
    if not example.raises:
        inputs.admit(example, spec.constraints)
    return inputs, left_out


@dataclass
class _WrittenInputs(Inputs):
    domains: dict[str, model.Domain]
    values: dict[str, Value]
    bound: list[str] = field(default_factory=list)  # sizes read off the arrays' shapes
    wide: bool = False  # whether float arrays are float64 where no dtype is declared

    def value(self, name: str) -> Value:
        if name not in self.values:
            match self.domains[name]:
                case model.Computed(value=expression):
                    self.values[name] = from_python(self.evaluate(expression), self.wide)
                case model.Built(code=str(code)):
                    self.values[name] = Code(code.strip())
                case _:
                    raise _Unknown(name)
        return self.values[name]

    def read(self, name: str, raw: Any, domain: model.Domain) -> Value:
        """YAML has only lists: the domain says which are tensors and which are tuples."""
        match domain, raw:
            case _, {"python": str(code)}:
                return Code(code)
            case _, None:
                return None
            case model.ArrayOf(), _:
                return _array(name, raw, as_list(domain.dtype))
            case model.TupleOf(items=parts), list() if len(raw) == len(parts):
                return Tuple([self.read(name, *pair) for pair in zip(raw, parts, strict=True)])
            case model.SetOf(), list():
                return from_python({to_python(self.read(name, item, domain.of)) for item in raw})
            case model.Bytes(), str() | list():
                return from_python(raw.encode() if isinstance(raw, str) else bytes(raw))
            case model.DictOf(fields=fields), dict() if raw.keys() == fields.keys():
                items = {repr(key): self.read(name, raw[key], fields[key]) for key in fields}
                return Dict(items, record=getattr(domain, "name", ""))
            case model.ListOf(), list():
                return List([self.read(name, item, domain.of) for item in raw])
            case model.Either(), _:
                for option in domain.options:
                    with suppress(BadInputs):
                        if not self.find_fault(value := self.read(name, raw, option), option):
                            return value
            case model.Built(), str():
                return Code(raw)
            case model.Computed(value=text), list() if text.startswith("("):
                return from_python(tuple(raw))
            case model.Built() | model.Computed(), list() if "'" not in str(raw):  # numbers
                return _array(name, raw, ["int64", "float64" if self.wide else "float32"])
            case model.Custom() | model.FromFile(), {"array": numbers}:
                return _array(name, numbers, ["int64", "float64" if self.wide else "float32"])
            case model.Float(), int():
                return float(raw)
        return from_python(raw)

    def admit(self, example: model.Example, constraints: list[str]) -> None:
        # The first pass binds the sizes that shapes name; the second sees them all.
        for _ in range(2):
            for name in [*example.args, *self.bound]:
                if objection := self.find_fault(self.values[name], self.domains[name]):
                    raise BadInputs(f"`{name}` is outside the accepted inputs: {objection}")
        for constraint in constraints:
            with suppress(_Unknown):
                if not self.holds(constraint):
                    raise BadInputs(f"it breaks the constraint `{constraint}`")

    def lie_in(self, spec: model.Spec, group: model.Group) -> bool:
        domains = resolve_domains(spec, group)
        given = [name for name in group.inputs if name in self.values]
        if any(self.find_fault(self.values[name], domains[name]) for name in given):
            return False
        with suppress(_Unknown, BadInputs):
            return not group.when or self.holds(group.when)
        return False

    def find_fault(self, value: Value, domain: model.Domain) -> str | None:
        if isinstance(value, Code) or (value is None and domain.optional):
            return None
        with suppress(_Unknown):
            return self._find_fault(value, domain)
        return None

    def _find_fault(self, value: Value, domain: model.Domain) -> str | None:
        parts: Any
        match domain, value:
            case model.ArrayOf(), Array():
                if not any(self.fits(value.shape, shape) for shape in list_shapes(domain)):
                    return f"its shape {value.shape} is not {domain.shape}".replace("'", "")
                bounded = domain.min is not None
                return self.check_range(value.flat(), domain.min, domain.max) if bounded else None
            case model.Integer(), int() if not isinstance(value, bool):
                if value % (step := self.evaluate(domain.multiple_of)):
                    return f"{value} is not a multiple of {step}"
                return self.check_range(value, domain.min, domain.max)
            case model.Number(), int() | float() if not isinstance(value, bool):
                return self.check_range(value, domain.min, domain.max)
            case model.Choice(), _:
                known = to_python(value) in domain.values
                return None if known else f"choose from {domain.values}"
            case model.Text(), str():
                return self.check_range(len(value), *domain.length)
            case model.Bytes(), Exact(kind="bytes"):
                return self.check_range(len(to_python(value)), *domain.length)
            case model.SetOf(), Exact(kind="set"):
                parts = [self.find_fault(from_python(item), domain.of) for item in to_python(value)]
            case model.DictOf(), Dict() if list(value.items) == list(map(repr, domain.fields)):
                parts = map(self.find_fault, value.items.values(), domain.fields.values())
            case model.TupleOf(), Tuple():
                parts = map(self.find_fault, value.items, domain.items)
            case model.ListOf(), List():
                parts = [self.find_fault(item, domain.of) for item in value.items]
                parts.append(self.check_range(len(value.items), *domain.length))
            case model.Either(), _:
                parts = [self.find_fault(value, option) for option in domain.options]
                parts = parts if all(parts) else []
            case model.Computed(), _:
                return self.check_equal(value, domain.value)
            case (model.Boolean(), bool()) | (model.Built() | model.Custom() | model.FromFile(), _):
                return None
            case _:
                return f"it should be of type {domain.__struct_config__.tag}"
        return next(filter(None, parts), None)

    def check_equal(self, value: Value, expression: str) -> str | None:
        found, wanted = to_python(value), self.evaluate(expression)
        close = isinstance(value, Array) and np.shape(wanted) == value.shape
        same = np.allclose(found, wanted, atol=1e-4) if close else np.array_equal(found, wanted)
        return None if same else f"it should equal `{expression}`"

    def check_range(self, values: Any, low: Any, high: Any) -> str | None:
        low, high = self.evaluate(low), self.evaluate(high)
        inside = np.all((low <= values) & (values <= high))
        return None if inside else f"it should lie between {low} and {high}"

    def fits(self, shape: tuple[int, ...], sizes: list[model.Size]) -> bool:
        if "..." in sizes:
            at, extra = sizes.index("..."), len(shape) - len(sizes) + 1
            sizes = [*sizes[:at], *shape[at : at + max(extra, 0)], *sizes[at + 1 :]]
        if len(shape) != len(sizes):
            return False
        for found, size in zip(shape, sizes, strict=True):
            try:
                if found != self.evaluate(size):
                    return False
            except _Unknown:
                if isinstance(size, str) and size in self.domains:
                    self.values[size] = found
                    self.bound.append(size)
        return True


def _array(name: str, raw: Any, dtypes: list[str]) -> Array:
    try:
        numbers = np.array(raw)
    except ValueError:
        raise BadInputs(f"the rows of `{name}` differ in length") from None
    kinds = {"b": ("bool",), "i": ("int", "float"), "f": ("float",)}.get(numbers.dtype.kind, ())
    for kind in kinds:
        for dtype in dtypes:
            if kind in dtype:
                return Array.of(numbers, dtype)
    raise BadInputs(f"`{name}` should hold {' or '.join(dtypes)} values")
