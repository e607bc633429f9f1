"""Structure that random filling never gives an array: rows that are zero, one-hot, sorted …

A row is a line of elements along one axis. Each structure turns random rows into rows of its kind.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from harness.cases.values import Numbers

EXTENTS = ("all rows", "one row", "last rows")


class Setting(NamedTuple):
    """What a structure may depend on, apart from the rows."""

    rng: np.random.Generator
    low: float  # the least and greatest element that the array accepts
    high: float
    level: float


Structure = Callable[[Numbers, Setting], Numbers]


def _make_probabilities(rows: Numbers, setting: Setting) -> Numbers:
    weights = setting.rng.uniform(0.05, 1, rows.shape)
    return np.asarray(weights / weights.sum(1, keepdims=True))


def _make_unit_length(rows: Numbers, setting: Setting) -> Numbers:
    directions = setting.rng.standard_normal(rows.shape)
    return np.asarray(directions / np.linalg.norm(directions, axis=1, keepdims=True))


def _standardise(rows: Numbers, setting: Setting) -> Numbers:
    values = setting.rng.standard_normal(rows.shape)
    return np.asarray((values - values.mean(1, keepdims=True)) / values.std(1, keepdims=True))


def _count_up(rows: Numbers, setting: Setting) -> Numbers:
    """From each row's first element, or from as near to it as the array accepts."""
    length = rows.shape[1]
    return np.asarray(np.minimum(rows[:, :1].round(), setting.high - length + 1) + range(length))


def _shuffle(rows: Numbers, setting: Setting) -> Numbers:
    """The ends stay, so the rows look unchanged to code that checks only those, or a sum."""
    return np.hstack([rows[:, :1], np.roll(rows[:, 1:-1], 1, axis=1), rows[:, 1:][:, -1:]])


def _mark_one(rows: Numbers, setting: Setting) -> Numbers:
    """True at one place in each row."""
    places = setting.rng.integers(rows.shape[1], size=(len(rows), 1))
    return np.asarray(places == np.arange(rows.shape[1]))


def _repeat(rows: Numbers, setting: Setting) -> Numbers:
    """One element of each row repeats the one before it."""
    place = setting.rng.integers(rows.shape[1])
    return np.where(np.arange(rows.shape[1]) == place, np.roll(rows, 1, axis=1), rows)


def _keep_below(rows: Numbers, setting: Setting) -> Numbers:
    width = min(max(abs(setting.level), rows.std()), setting.level - setting.low)
    return np.asarray(setting.level - width * _draw_shares(rows, setting))


def _keep_above(rows: Numbers, setting: Setting) -> Numbers:
    width = min(max(abs(setting.level), rows.std()), setting.high - setting.level)
    return np.asarray(setting.level + width * _draw_shares(rows, setting))


def _draw_shares(rows: Numbers, setting: Setting) -> Numbers:
    """Between 0 and 1, with an exact 0 in each row."""
    return np.where(_mark_one(rows, setting), 0, setting.rng.random(rows.shape))


# Rows of these kinds are as distinct as random ones.
GENERIC: dict[str, Structure] = {
    "in [0, 1]": lambda rows, setting: setting.rng.random(rows.shape),
    "positive": lambda rows, _: np.abs(rows),
    "negative": lambda rows, _: -np.abs(rows),
    "sorted": lambda rows, _: np.sort(rows),
    "descending": lambda rows, _: -np.sort(-rows),
    "shuffled": _shuffle,
    "probabilities": _make_probabilities,
    "log-probabilities": lambda rows, setting: np.log(_make_probabilities(rows, setting)),
    "unit length": _make_unit_length,
    "standardised": _standardise,
}
# These make zeros, ties and exact cancellations, where a function may have no gradient.
DEGENERATE: dict[str, Structure] = {
    "zeros": lambda rows, _: 0 * rows,
    "ones": lambda rows, _: 0 * rows + 1,
    "constant": lambda rows, _: 0 * rows + rows[:, :1],
    "one-hot": _mark_one,
    "zeros and ones": lambda rows, setting: setting.rng.integers(2, size=rows.shape),
    "repeating": _repeat,
    "equal ends": lambda rows, _: np.hstack([rows[:, :-1], rows[:, :1]]),
    "from 0": lambda rows, _: 0 * rows + np.arange(rows.shape[1]),
    "consecutive": _count_up,
    "permuted": lambda rows, setting: _shuffle(_count_up(rows, setting), setting),
    "identity": lambda rows, _: np.eye(rows.shape[1])[np.arange(len(rows)) % rows.shape[1]],
}
# These take a level, so that a case can be aimed at a constant in a submission.
LEVELLED: dict[str, Structure] = {
    "holding": lambda rows, setting: np.where(_mark_one(rows, setting), setting.level, rows),
    "at most": _keep_below,
    "at least": _keep_above,
    "peaking at": lambda rows, setting: rows * abs(setting.level) / np.abs(rows).max(),
    "equal to": lambda rows, setting: 0 * rows + setting.level,
}
STRUCTURES = GENERIC | DEGENERATE | LEVELLED
FRACTIONAL = ("probabilities", "log-probabilities", "unit length", "standardised")


def is_degenerate(recipe: Mapping[str, object]) -> bool:
    """For an array's arguments to `fill`."""
    return recipe.get("structure") in (*DEGENERATE, "equal to") or recipe.get("level") == 0


def impose(values: Numbers, structure: str, axis: int, extent: str, setting: Setting) -> Numbers:
    """The values, with some or all of their rows along `axis` given this structure."""
    moved = np.moveaxis(np.atleast_1d(values), axis, -1)
    rows = moved.reshape(-1, moved.shape[-1]).astype(np.float64)
    chosen = np.arange(len(rows))
    if extent == "one row":
        chosen = chosen[[setting.rng.integers(len(rows))]]
    elif extent == "last rows":  # of each matrix, as padding would be
        height = moved.shape[-2] if moved.ndim > 1 else 1
        chosen = chosen[chosen % height >= height - 1 - height // 4]
    with np.errstate(all="ignore"):  # a row of one element has no spread
        rows[chosen] = STRUCTURES[structure](rows[chosen], setting)
    return np.moveaxis(rows.reshape(moved.shape), -1, axis).reshape(np.shape(values))
