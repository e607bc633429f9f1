"""Dense arrays from a seed. Hypothesis's own arrays repeat one value, which hides bugs."""

import math

import numpy as np

from harness.cases.structure import Setting, impose, parse_layers
from harness.cases.values import STORAGE, Numbers

STYLES = ("whole", "tenths", "low", "dense", "edges")  # simplest to read first


def fill(
    shape: tuple[int, ...],
    dtype: str,
    *,
    seed: int,
    style: str,
    low: float | None = None,
    high: float | None = None,
    scale: float = 1.0,
    offset: float = 0.0,
    structure: str = "",
) -> Numbers:
    """Raises FloatingPointError if the structure gives values that the dtype cannot hold."""
    rng = np.random.default_rng(seed)
    whole = "float" not in dtype
    values: Numbers
    if dtype == "bool":
        values, low, high = np.asarray(rng.random(shape) < 0.5), 0, 1
    elif low is None or high is None:
        values = _draw_normal(rng, shape, "whole" if whole else style) * scale + offset
        low, high = -math.inf, math.inf
    else:
        values = _draw_bounded(rng, shape, style, low, high)
        if whole:
            values, low, high = np.round(values), math.ceil(low), math.floor(high)
        values = np.clip(values, low, high)
    if not structure:
        return _cast(values, dtype)
    with np.errstate(over="raise", invalid="raise"):
        for layer in parse_layers(structure):
            values = impose(values, layer, Setting(rng, low, high, layer.level))
            values = np.round(values) if whole else values
        return _cast(values, dtype)


def _draw_normal(rng: np.random.Generator, shape: tuple[int, ...], style: str) -> Numbers:
    values = rng.standard_normal(shape)
    if style == "whole":
        return np.round(3 * values)
    if style == "tenths":
        return np.round(values, 1)
    return values * 3 if style == "edges" else values  # reach the tails


def _draw_bounded(
    rng: np.random.Generator, shape: tuple[int, ...], style: str, low: float, high: float
) -> Numbers:
    share = rng.random(shape)
    width = high - low
    if style in ("whole", "tenths") and width > 0:
        # Up to ten whole numbers near zero, or as many decimals as a narrow range needs.
        span = min(width, 9)
        start = max(low, min(-span // 2, high - span))
        places = max(0, math.ceil(math.log10(2 / span))) + (style == "tenths")
        return np.round(start + share * span, places)
    if style == "low":
        return low + width * share**4
    if style == "edges":
        return low + width * np.clip(3 * share - 1, 0, 1)
    return low + width * share


def _cast(values: Numbers, dtype: str) -> Numbers:
    values = np.array(values + 0.0).astype(STORAGE[dtype])  # adding zero turns -0.0 into 0.0
    if dtype == "bfloat16":
        values.view(np.uint32)[...] &= 0xFFFF0000
    return values
