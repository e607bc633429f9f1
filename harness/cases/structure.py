"""Structure that random filling never gives an array: rows that are zero, one-hot, sorted …

A row is a line of elements along one axis. Each structure turns rows into rows of its kind, and
one may be laid over another, as in "sorted" and then "at most 1".
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from harness.cases.values import Numbers

EXTENTS = ALL_ROWS, ONE_ROW, LAST_ROWS = "all rows", "one row", "last rows"


class Layer(NamedTuple):
    structure: str
    axis: int = -1
    extent: str = ALL_ROWS
    level: float = 0.0  # for those that take one

    @property
    def is_fractional(self) -> bool:
        return self.structure in FRACTIONAL or (self.structure in EXACTLY and self.level % 1 != 0)

    @property
    def is_degenerate(self) -> bool:
        is_zero = self.structure in LEVELLED and not self.level
        return is_zero or self.structure in (*DEGENERATE, "equal to")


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


def _number_places(rows: Numbers, setting: Setting | None = None) -> Numbers:
    return np.asarray(0 * rows + np.arange(rows.shape[1]))


def _count_up(rows: Numbers, setting: Setting, step: float = 1) -> Numbers:
    """From each row's first element, or from as near to it as the array accepts."""
    first = np.minimum(rows[:, :1].round(), np.floor(setting.high - step * (rows.shape[1] - 1)))
    return np.asarray(first + step * _number_places(rows))


def _space_evenly(rows: Numbers, setting: Setting) -> Numbers:
    """The step is a power of two, so that the gaps are equal after rounding too."""
    step = 2 ** np.floor(np.log2((np.ptp(rows) or 1) / rows.shape[1]))
    return _count_up(rows, setting, step)


def _shuffle(rows: Numbers, setting: Setting) -> Numbers:
    """The ends stay, so the rows look unchanged to code that checks only those, or a sum."""
    return np.hstack([rows[:, :1], np.roll(rows[:, 1:-1], 1, axis=1), rows[:, 1:][:, -1:]])


def _mark_one(rows: Numbers, setting: Setting) -> Numbers:
    """True at one place in each row."""
    places = setting.rng.integers(rows.shape[1], size=(len(rows), 1))
    return np.asarray(places == _number_places(rows))


def _repeat(rows: Numbers, setting: Setting) -> Numbers:
    """One element of each row repeats the one before it, never the first or the last of many."""
    place = setting.rng.integers(1, max(2, rows.shape[1] - 1))
    return np.where(_number_places(rows) == place, np.roll(rows, 1, axis=1), rows)


def _mirror(rows: Numbers, setting: Setting) -> Numbers:
    """Each square matrix becomes symmetric."""
    side = rows.shape[1]
    if len(rows) % side:
        return np.full_like(rows, np.nan)
    squares = rows.reshape(-1, side, side)
    return np.maximum(squares, squares.mT).reshape(rows.shape)


def _make_identity(rows: Numbers, setting: Setting) -> Numbers:
    return np.asarray(_number_places(rows) == np.arange(len(rows))[:, None] % rows.shape[1])


def _pad(rows: Numbers, setting: Setting) -> Numbers:
    """The latter half of each row is zeros."""
    return np.where(_number_places(rows) < (rows.shape[1] + 1) // 2, rows, 0)


def _put_at(rows: Numbers, places: Iterable[int], values: Numbers | float) -> Numbers:
    return np.where(np.isin(_number_places(rows), list(places)), values, rows)


def _keep_below(rows: Numbers, setting: Setting) -> Numbers:
    """The greatest element becomes the level. The order stays, and the least element if it can."""
    least, level = rows.min(), setting.level
    least = least if least < level else max(setting.low, level - np.ptp(rows))
    return np.asarray(level - (level - least) * (rows.max() - rows) / (np.ptp(rows) or 1))


def _keep_above(rows: Numbers, setting: Setting) -> Numbers:
    return -_keep_below(-rows, setting._replace(low=-setting.high, level=-setting.level))


def _make_sum(rows: Numbers, setting: Setting) -> Numbers:
    """The elements are eighths, so that their sum is exact."""
    rows = np.round(8 * (rows - rows.mean(1, keepdims=True) + setting.level / rows.shape[1])) / 8
    return _put_at(rows, [0], rows + setting.level - rows.sum(1, keepdims=True))


# Rows of these kinds are as distinct as random ones.
GENERIC: dict[str, Structure] = {
    "in [0, 1]": lambda rows, setting: setting.rng.random(rows.shape),
    "positive": lambda rows, _: np.abs(rows),
    "negative": lambda rows, _: -np.abs(rows),
    "sorted": lambda rows, _: np.sort(rows),
    "descending": lambda rows, _: -np.sort(-rows),
    "probabilities": _make_probabilities,
    "log-probabilities": lambda rows, setting: np.log(_make_probabilities(rows, setting)),
    "unit length": _make_unit_length,
    "standardised": _standardise,
    "alternating": lambda rows, _: np.abs(rows) * (-1) ** _number_places(rows),
    "shuffled": _shuffle,
    "nudged": lambda rows, setting: rows * (1 + setting.rng.uniform(-4e-3, 4e-3, rows.shape)),
}
# These make zeros, ties and exact cancellations, where a function may have no gradient.
DEGENERATE: dict[str, Structure] = {
    "zeros": lambda rows, _: 0 * rows,
    "ones": lambda rows, _: 0 * rows + 1,
    "constant": lambda rows, _: 0 * rows + rows[:, :1],
    "one-hot": _mark_one,
    "zeros and ones": lambda rows, setting: setting.rng.integers(2, size=rows.shape),
    "whole numbers": lambda rows, _: rows.round(),
    "repeating": _repeat,
    "half alike": lambda rows, _: np.where(_number_places(rows) % 2, rows, rows[:, :1]),
    "nearly constant": lambda rows, _: rows[:, :1] * (1 + 2e-4 * np.cos(_number_places(rows))),
    "one far larger": lambda rows, setting: np.where(
        _mark_one(rows, setting), abs(rows), rows / 1e8
    ),
    "from 0": _number_places,
    "from 1": lambda rows, _: _number_places(rows) + 1,
    "from 0 to 1": lambda rows, _: _number_places(rows) / (rows.shape[1] - 1),
    "from 1 to 0": lambda rows, _: 1 - _number_places(rows) / (rows.shape[1] - 1),
    "consecutive": _count_up,
    "permuted": lambda rows, setting: _shuffle(_count_up(rows, setting), setting),
    "evenly spaced": _space_evenly,
    "padded": _pad,
    "zero ends": lambda rows, _: _put_at(rows, [0, rows.shape[1] - 1], 0),
    "equal ends": lambda rows, _: _put_at(rows, [rows.shape[1] - 1], rows[:, :1]),
    "equal halves": lambda rows, _: np.hstack([rows[:, : (rows.shape[1] + 1) // 2]] * 2),
    "identity": _make_identity,
    "diagonal": lambda rows, setting: rows * _make_identity(rows, setting),
    "zero diagonal": lambda rows, setting: np.where(_make_identity(rows, setting), 0, rows),
    "symmetric": _mirror,
    "triangular": lambda rows, setting: rows * _make_identity(rows, setting).cumsum(1),
}
# These take a level, so that a case can be aimed at a number that a submission compares with.
LEVELLED: dict[str, Structure] = {
    "holding": lambda rows, setting: np.where(_mark_one(rows, setting), setting.level, rows),
    "starting at": lambda rows, setting: _put_at(rows, [0], setting.level),
    "ending at": lambda rows, setting: _put_at(rows, [rows.shape[1] - 1], setting.level),
    "at most": _keep_below,
    "at least": _keep_above,
    "peaking at": lambda rows, setting: rows / np.abs(rows).max() * abs(setting.level),
    "summing to": _make_sum,
    "equal to": lambda rows, setting: 0 * rows + setting.level,
}
STRUCTURES = GENERIC | DEGENERATE | LEVELLED
ON_COPIES = ("shuffled", "nudged")  # they make a difference only to a copy of another array
EXACTLY = ("holding", "starting at", "ending at", "equal to")  # they put the level itself there
FRACTIONAL = (
    "in [0, 1]", "probabilities", "log-probabilities", "unit length", "standardised",
    "nudged", "nearly constant", "one far larger", "from 0 to 1", "from 1 to 0",
)  # fmt: skip


def impose(values: Numbers, layer: Layer, setting: Setting) -> Numbers:
    """The values with this layer's structure. Where that cannot be, they hold NaN."""
    moved = np.moveaxis(np.atleast_1d(values), layer.axis, -1)
    rows = moved.reshape(-1, length := moved.shape[-1]).astype(np.float64)
    chosen = np.arange(len(rows))
    if layer.extent == ONE_ROW:
        chosen = chosen[[setting.rng.integers(len(rows))]]
    elif layer.extent == LAST_ROWS:  # of each matrix, as padding would be
        height = moved.shape[-2] if moved.ndim > 1 else 1
        chosen = chosen[chosen % height >= height - 1 - height // 4]
    with np.errstate(all="ignore"):
        rows[chosen] = STRUCTURES[layer.structure](rows[chosen], setting)[:, :length]
    return np.moveaxis(rows.reshape(moved.shape), -1, layer.axis).reshape(np.shape(values))


def format_layers(layers: Iterable[Layer]) -> str:
    """As an array's recipe holds them."""
    return "; ".join("/".join(map(str, layer)) for layer in layers)


def parse_layers(text: object) -> list[Layer]:
    parts = (layer.split("/") for layer in str(text).split("; ") if text)
    return [Layer(name, int(axis), extent, float(level)) for name, axis, extent, level in parts]
