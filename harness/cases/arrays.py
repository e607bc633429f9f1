"""Draws the elements of one case's arrays: at random, with structure, or as another array's."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from harness.cases.case import Case
from harness.cases.choices import Choices
from harness.cases.fill import fill
from harness.cases.structure import EXTENTS, FRACTIONAL, LEVELLED, STRUCTURES, is_degenerate
from harness.cases.values import Array, Numbers, list_leaves

COPY = "a copy"  # of an earlier array
FORMS = ("random", *STRUCTURES, COPY)  # the options of each array's `form` choice
REACH = 10  # standard deviations: how far from its offset an unbounded array's elements may lie


@dataclass(frozen=True)
class ArrayPlan:
    """All that is chosen about an array before its elements are."""

    key: str
    shape: tuple[int, ...]
    dtype: str
    strided: bool
    recipe: dict[str, Any]  # the arguments of `fill`
    greatest_scale: float  # among those that its group draws

    def make(self, **structure: Any) -> Array:
        recipe = self.recipe | structure
        numbers = fill(self.shape, self.dtype, **recipe)
        return Array.of(numbers, self.dtype, strided=self.strided, recipe=recipe)

    def accepts(self, numbers: Numbers) -> bool:
        """Without bounds, elements keep to the magnitudes that the group draws at random."""
        if self.dtype == "bool":
            return True
        if "low" in self.recipe:
            return bool(np.all((self.recipe["low"] <= numbers) & (numbers <= self.recipe["high"])))
        return bool(np.all(np.abs(numbers - self.recipe["offset"]) <= REACH * self.greatest_scale))


@dataclass
class ArrayDrawer:
    choices: Choices
    differentiates: (
        bool  # whether gradients are compared, which degenerate rows may leave undefined
    )
    drawn: list[Array] = field(default_factory=list)

    def draw(self, plan: ArrayPlan) -> Array:
        """A form that does not suit the array leaves it random."""
        form = FORMS[self.choices.choose(f"{plan.key}/form", len(FORMS) - 1, lambda _: 0)]
        array = None
        suits = "float" in plan.dtype or form not in FRACTIONAL
        if form != FORMS[0] and suits and 0 not in plan.shape:
            array = self._copy(plan) if form == COPY else self._give_structure(form, plan)
        self.choices.note_array(plan.key, plan.shape, formed=array is not None)
        self.drawn.append(array := array or plan.make())
        return array

    def _needs_gradient(self, plan: ArrayPlan) -> bool:
        return self.differentiates and "float" in plan.dtype

    def _copy(self, plan: ArrayPlan) -> Array | None:
        if self._needs_gradient(plan):
            return None
        alike = (a for a in self.drawn if (a.shape, a.dtype) == (plan.shape, plan.dtype))
        twins = [a for a in alike if plan.accepts(a.flat()) and a.strided <= plan.strided]
        return twins[self.choices.choose(f"{plan.key}/twin", len(twins) - 1)] if twins else None

    def _give_structure(self, structure: str, plan: ArrayPlan) -> Array | None:
        key, choose = plan.key, self.choices.choose
        details: dict[str, Any] = {
            "structure": structure,
            "axis": -1 - choose(f"{key}/axis", max(0, len(plan.shape) - 1)),
            "extent": EXTENTS[choose(f"{key}/extent", len(EXTENTS) - 1)],
        }
        if structure in LEVELLED:
            details["level"] = self.choices.decimal(f"{key}/level")
        if self._needs_gradient(plan) and is_degenerate(details):
            return None
        try:
            array = plan.make(**details)
        except FloatingPointError:
            return None
        return array if plan.accepts(array.flat()) else None


def has_degenerate_inputs(case: Case) -> bool:
    """Whether one of its arrays has degenerate rows, or is a copy of another."""
    arrays = (leaf for leaf in list_leaves(case.inputs.values()) if isinstance(leaf, Array))
    recipes = [array.recipe for array in arrays if array.recipe]
    return len({recipe["seed"] for recipe in recipes}) < len(recipes) or any(
        map(is_degenerate, recipes)
    )
