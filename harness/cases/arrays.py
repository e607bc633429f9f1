"""Draws the elements of one case's arrays: at random, with structure, or as another array's."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from harness.cases.case import Case
from harness.cases.choices import Choices
from harness.cases.fill import fill
from harness.cases.structure import (
    EXTENTS,
    LEVELLED,
    STRUCTURES,
    Layer,
    format_layers,
    parse_layers,
)
from harness.cases.values import Array, Numbers, list_leaves

COPY = "a copy"  # of an earlier array
FORMS = ("random", *STRUCTURES, COPY)  # each of an array's layers is one of these
MAX_LAYERS = 5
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

    def make(self, recipe: dict[str, Any]) -> Array:
        numbers = fill(self.shape, self.dtype, **recipe)
        return Array.of(numbers, self.dtype, strided=self.strided, recipe=recipe)

    def accepts(self, numbers: Numbers) -> bool:
        """Without bounds, elements keep to the magnitudes that the group draws at random."""
        if self.dtype == "bool":
            return True
        if "low" in self.recipe:
            return bool(np.all((self.recipe["low"] <= numbers) & (numbers <= self.recipe["high"])))
        return bool(np.all(np.abs(numbers - self.recipe["offset"]) <= REACH * self.greatest_scale))


def draw_array(plan: ArrayPlan, choices: Choices) -> Array:
    """It is random unless the choices give it forms, all of which suit it."""
    twin, layers, count, suits = None, list[Layer](), 0, 0 not in plan.shape
    while count < MAX_LAYERS and (
        form := _choose_form(key := name_layer(plan.key, count), choices)
    ):
        count += 1
        if form == COPY:
            twin = _choose_twin(key, plan, choices)
            suits &= twin is not None and count == 1
        else:
            layers.append(_choose_layer(key, form, plan, choices))
            suits &= "float" in plan.dtype or not layers[-1].is_fractional
    array = _lay_over(plan, twin, layers) if count and suits else None
    formed = array is not None
    choices.note_array(plan.key, array := array or plan.make(plan.recipe), count * formed)
    return array


def name_layer(key: str, index: int) -> str:
    """The key of the choice of an array's form."""
    return f"{key}/form {index}"


def has_degenerate_inputs(case: Case) -> bool:
    """Whether one of its arrays has degenerate rows, or is a copy of another."""
    arrays = (leaf for leaf in list_leaves(case.inputs.values()) if isinstance(leaf, Array))
    recipes = [array.recipe for array in arrays if array.recipe]
    layers = (layer for recipe in recipes for layer in parse_layers(recipe.get("structure")))
    has_copy = len({recipe["seed"] for recipe in recipes}) < len(recipes)
    return has_copy or any(layer.is_degenerate for layer in layers)


def _choose_form(key: str, choices: Choices) -> str | None:
    index = choices.choose(key, len(FORMS) - 1, lambda _: 0)
    return FORMS[index] if index else None


def _choose_twin(key: str, plan: ArrayPlan, choices: Choices) -> Array | None:
    alike = (a for a in choices.arrays.values() if (a.shape, a.dtype) == (plan.shape, plan.dtype))
    twins = [array for array in alike if array.strided <= plan.strided]
    return twins[choices.choose(f"{key}/twin", len(twins) - 1)] if twins else None


def _choose_layer(key: str, structure: str, plan: ArrayPlan, choices: Choices) -> Layer:
    axis = -1 - choices.choose(f"{key}/axis", max(0, len(plan.shape) - 1))
    extent = EXTENTS[choices.choose(f"{key}/extent", len(EXTENTS) - 1)]
    level = choices.decimal(f"{key}/level") if structure in LEVELLED else 0.0
    return Layer(structure, axis, extent, level)


def _lay_over(plan: ArrayPlan, twin: Array | None, layers: list[Layer]) -> Array | None:
    """A copy with no further layer is the very same object."""
    recipe = twin.recipe if twin and twin.recipe else plan.recipe
    structure = format_layers([*parse_layers(recipe.get("structure")), *layers])
    try:
        array = twin if twin and not layers else plan.make(recipe | {"structure": structure})
    except FloatingPointError:
        return None
    return array if plan.accepts(array.flat()) else None
