"""Builds a group's cases from choices. `_DrawnInputs.draw` has a branch for each type of input."""

import functools
import math
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from harness.cases import steps
from harness.cases.arrays import ArrayPlan, draw_array
from harness.cases.case import Case
from harness.cases.choices import Choices, Rejected
from harness.cases.expressions import BadInputs, Inputs
from harness.cases.files import read_array
from harness.cases.fill import STYLES
from harness.cases.twists import TWIST, list_twisted
from harness.cases.values import Array, Code, Dict, List, Tuple, Value, from_python, to_python
from harness.spec import model
from harness.spec.domains import (
    MAX_ELEMENTS,
    MAX_ITEMS,
    as_list,
    can_widen,
    list_shapes,
    resolve_domains,
    widen_domains,
)
from harness.spec.problem import Problem
from harness.spec.signature import names_in

STYLE_WEIGHTS = (1, 1, 1, 6, 1)
CUSTOM_TRIES = 7
USUAL_AXIS, WIDE_AXIS = 4, 4096  # the greatest size of an axis that `...` stands for
USUAL_AXES, WIDE_AXES = 2, 4  # how many it may stand for
# Steps that take gradients themselves.
DIFFERENTIATES = re.compile(r"backward\(|gradients\(|autograd")

# An author's strategy is code, so it runs confined. Takes its name, a look-up for the other
# inputs, a seed, and how many values to choose the smallest from.
DrawCustom = Callable[[str, Callable[[str], Value], int, int], Value]


@dataclass(frozen=True)
class Drawn:
    group: str
    case: Case
    choices: list[int] | None  # what Hypothesis shrinks; a case that is made of others has none
    edges: tuple[str, ...] = ()  # those that it is credited to


class GroupStrategy:
    def __init__(
        self, problem: Problem, name: str, draw_custom: DrawCustom, *, widened: bool = False
    ) -> None:
        """A `widened` group draws sizes as large as the page accepts. Its choices mean the same."""
        self.draw_custom = draw_custom
        self.problem = problem
        self.name = name
        self.group = problem.spec.groups[name]
        self.domains = resolve_domains(problem.spec, self.group)
        if widened := widened and can_widen(self.group):
            self.domains = widen_domains(problem.spec, self.domains)
        self.leading_sizes = range(1, 1 + (WIDE_AXIS if widened else USUAL_AXIS))
        self.leading_counts = range(1 + (WIDE_AXES if widened else USUAL_AXES))
        self.script = steps.join_steps(problem.spec, self.group)
        self.differentiates = bool(self.group.gradients or DIFFERENTIATES.search(self.script))
        twisted = list_twisted(problem.spec, self.group, differentiates=self.differentiates)
        self.scripts = [self.script, *twisted]
        constraints = [] if self.group.raises else problem.spec.constraints
        self.conditions = [self.group.when, *constraints] if self.group.when else constraints

    def draw(self, choices: Choices) -> Case:
        """Raises Rejected if the choices miss a constraint."""
        spec, inputs = self.problem.spec, _DrawnInputs(self, choices)
        if not all(map(inputs.holds, self.conditions)):
            raise Rejected
        for called in steps.list_called(spec, self.script):
            for name in filter(self.domains.__contains__, called.parameters):
                inputs.value(name)
        by_name = spec.keywords and choices.chance("/by name", 0.5)
        nested = spec.kind == "module" and inputs.seed % 2 == 1
        last = len(self.scripts) - 1
        script = self.scripts[last and choices.choose(TWIST, last, lambda _: 0)]
        script = steps.wrap_in_parent(script, self.problem.entry) if nested else script
        script = steps.expand_calls(spec, script, inputs.left_out, by_name)
        case = steps.make_case(spec, self.group, script, inputs)
        largest = self.group.largest_tensor and inputs.get_int(self.group.largest_tensor)
        case = replace(case, seed=inputs.seed, largest_tensor=largest)
        if self.group.targets:  # the worker gets only what the steps use
            named = (name for each in self.group.targets.values() for name in names_in(each))
            unused = (name for name in named if name in self.domains and name not in case.inputs)
            return replace(case, held_out={name: inputs.value(name) for name in unused})
        for name in self.domains if self.group.check else ():  # a check may ask for any of them
            inputs.value(name)
        return replace(case, inputs=inputs.values)


class _DrawnInputs(Inputs):
    """One case's inputs, each drawn when it is first needed."""

    def __init__(self, strategy: GroupStrategy, choices: Choices) -> None:
        self.strategy = strategy
        self.domains = strategy.domains
        self.choices = choices
        self.values: dict[str, Value] = {}
        self.left_out: set[str] = set()
        self.pending: list[str] = []
        self.elements = 0
        self.seed = choices.choose("/seed", 2**16 - 1)
        self.defaults = strategy.problem.defaults
        self.all_defaults = bool(self.defaults) and not choices.chance("/any given", 0.88)

    def value(self, name: str) -> Value:
        if name in self.pending:
            raise BadInputs(f"{' → '.join([*self.pending, name])} depend on each other")
        if name not in self.values:
            self.pending.append(name)
            if self.takes_default(name):
                self.left_out.add(name)
                self.values[name] = steps.parse_default(self.defaults[name])
            else:
                self.values[name] = self.draw(name, self.domains[name])
            self.pending.pop()
        return self.values[name]

    def takes_default(self, name: str) -> bool:
        if name not in self.defaults or name in self.strategy.group.inputs:
            return False
        return not self.choices.chance(f"{name}/given", 0.85) or self.all_defaults

    def get_int(self, expression: model.Size) -> int:
        if type(expression) is int:
            return expression
        value = from_python(self.evaluate(expression))
        if not isinstance(value, int):
            raise BadInputs(f"`{expression}` gives {value!r}, which is not an integer")
        return value

    def pick(self, key: str, options: list[Any]) -> Any:
        return options[self.choices.between(key, len(options) - 1) if len(options) > 1 else 0]

    def draw(self, key: str, domain: model.Domain) -> Value:
        if domain.optional and not self.choices.chance(f"{key}/present", 0.7):
            return None
        match domain:
            case model.ArrayOf():
                return self.array(key, domain)
            case model.Integer():
                return self.integer(key, domain)
            case model.Number():
                return self.number(key, domain)
            case model.Boolean():
                return self.choices.option(key, [False, True])
            case model.Choice():
                return from_python(self.choices.option(key, domain.values))
            case model.Text():
                places = range(self.length(key, domain.length))
                last = len(domain.alphabet) - 1
                letters = (self.choices.choose(f"{key}/{i}", last) for i in places)
                return "".join(domain.alphabet[letter] for letter in letters)
            case model.Bytes():
                codes = domain.alphabet.encode() or range(256)
                places = range(self.length(key, domain.length))
                picks = (self.choices.choose(f"{key}/{i}", len(codes) - 1) for i in places)
                return from_python(bytes(codes[pick] for pick in picks))
            case model.DictOf():
                fields = {repr(n): self.draw(f"{key}/{n}", d) for n, d in domain.fields.items()}
                return Dict(fields, record=getattr(domain, "name", ""))
            case model.TupleOf():
                return Tuple([self.draw(f"{key}/{i}", d) for i, d in enumerate(domain.items)])
            case model.ListOf():
                places = range(self.length(key, domain.length))
                items = List([self.draw(f"{key}/{i}", domain.of) for i in places])
                is_set = isinstance(domain, model.SetOf)
                return from_python(set(to_python(items))) if is_set else items
            case model.Either():
                index = self.choices.between(key, len(domain.options) - 1)
                return self.draw(f"{key}/option {index}", domain.options[index])
            case model.Computed():
                return from_python(self.evaluate(domain.value), self.strategy.problem.is_numpy)
            case model.Built():
                return Code(self.pick(key, as_list(domain.code)).strip())
            case model.Custom():
                return self.custom(key, domain)
            case model.FromFile():
                array = read_array(self.strategy.problem, domain.npy)
                self.spend(array.size)
                return array

    def length(self, key: str, bounds: tuple[model.Size, model.Size]) -> int:
        low, high = bounds
        length = self.integer(f"{key}/length", model.Integer(min=low, max=high, spread="even"))
        self.spend(length * MAX_ELEMENTS // MAX_ITEMS)
        return length

    def spend(self, elements: int) -> None:
        self.elements += elements
        if self.elements > self.choices.ceiling.elements:
            raise Rejected

    def integer(self, key: str, domain: model.Integer) -> int:
        step = max(1, self.get_int(domain.multiple_of))
        low, high = self.get_int(domain.min), self.get_int(domain.max)
        values = range(low + -low % step, high + 1, step)
        if not values:
            raise Rejected
        return self.choices.integer(key, values, domain.spread)

    def number(self, key: str, domain: model.Number) -> int | float:
        low, high = float(self.evaluate(domain.min)), float(self.evaluate(domain.max))
        if low > high:
            raise Rejected
        value = self.choices.real(key, low, high, [n for n in domain.typical if low <= n <= high])
        as_float = isinstance(domain, model.Float) or self.choices.chance(f"{key}/float", 0.5)
        return int(value) if not as_float and value.is_integer() and abs(value) < 2**53 else value

    @functools.cached_property
    def leading_axes(self) -> list[int]:
        count = self.choices.option("/axes", self.strategy.leading_counts)
        sizes = self.strategy.leading_sizes
        return [self.choices.integer(f"/axes/{i}", sizes, "small") for i in range(count)]

    def array(self, key: str, domain: model.ArrayOf) -> Array:
        sizes = self.pick(f"{key}/shape", list_shapes(domain))
        parts = (self.leading_axes if size == "..." else [self.get_int(size)] for size in sizes)
        shape = tuple(size for part in parts for size in part)
        if min(shape, default=0) < 0:
            raise Rejected
        self.spend(math.prod(shape))
        dtype = self.pick(f"{key}/dtype", as_list(domain.dtype))
        styles = range(len(STYLES))
        style = self.choices.between(
            f"{key}/style", styles[-1], lambda r: r.choices(styles, STYLE_WEIGHTS)[0]
        )
        recipe: dict[str, Any] = {"seed": zlib.crc32(key.encode(), self.seed)}
        recipe["style"] = STYLES[style]
        if domain.min is not None:
            recipe["low"] = from_python(self.evaluate(domain.min))
            recipe["high"] = from_python(self.evaluate(domain.max))
            if recipe["low"] > recipe["high"]:
                raise Rejected
        else:
            recipe["scale"] = self.pick(f"{key}/scale", domain.scale)
            recipe["offset"] = self.pick(f"{key}/offset", domain.offset)
        strided = not domain.contiguous and self.choices.chance(f"{key}/strided", 1 / 6)
        scale = max(map(abs, domain.scale))
        return draw_array(ArrayPlan(key, shape, dtype, strided, recipe, scale), self.choices)

    def custom(self, key: str, domain: model.Custom) -> Value:
        seed = self.choices.choose(f"{key}/seed", 2**16 - 1)
        # A bank takes the first value. Shrinking lowers this choice, to choose from more of them.
        spared = self.choices.choose(f"{key}/spared", CUSTOM_TRIES, lambda _: CUSTOM_TRIES)
        try:
            tries = 1 + CUSTOM_TRIES - spared
            return self.strategy.draw_custom(domain.strategy, self.value, seed, tries)
        except KeyError as name:
            raise BadInputs(f"{domain.strategy} takes {name}, which is not an input") from None
