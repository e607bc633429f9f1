"""Lays pictures out. templates/figure.html turns the layouts into SVG."""

import itertools
import math
from dataclasses import dataclass, field

import numpy as np

from harness.cases.values import Numbers
from harness.report.heat import HeatMap, make_heat_map
from harness.spec.model import Picture

WIDTH, HEIGHT = 380, 190  # of the area between the axes
RADIUS = 44  # of a panel of arrows
MAX_TICKS = 6
Ticks = list[tuple[float, str]]  # each one's place and text


@dataclass(frozen=True)
class Figure:
    picture: Picture
    width: float = WIDTH
    height: float = HEIGHT
    x_ticks: Ticks = field(default_factory=list)
    y_ticks: Ticks = field(default_factory=list)
    heat: HeatMap | None = None
    paths: list[str] = field(default_factory=list)
    panels: list[list[tuple[float, float]]] = field(default_factory=list)  # length and degrees


def lay_out_figure(picture: Picture, numbers: Numbers) -> Figure:
    layouts = {"heatmap": _lay_out_heat_map, "arrows": _lay_out_arrows}
    return layouts.get(picture.kind, _lay_out_lines)(picture, numbers)


def _lay_out_heat_map(picture: Picture, numbers: Numbers) -> Figure:
    rows, columns = numbers.shape
    # Small matrices get square cells; large ones fill the frame.
    cell = min(WIDTH / columns, 1.25 * HEIGHT / rows, 32)
    width, height = (cell * columns, cell * rows) if cell >= 7 else (WIDTH, min(HEIGHT, 32 * rows))

    def ticks(count: int, length: float) -> Ticks:
        places = _choose_ticks(0, count - 1, least=1)
        return [((at + 0.5) * length / count, f"{at:g}") for at in places]

    x_ticks, y_ticks = ticks(columns, width), ticks(rows, height)
    return Figure(picture, width, height, x_ticks, y_ticks, heat=make_heat_map(numbers))


def _lay_out_lines(picture: Picture, numbers: Numbers) -> Figure:
    logarithmic = picture.kind == "log-lines"
    with np.errstate(all="ignore"):
        values = np.log10(numbers) if logarithmic else numbers
    finite = values[np.isfinite(values)]
    low, high = float(finite.min()), float(finite.max())
    if logarithmic and high - low < 2:  # out to whole decades, so that there are ticks
        low, high = math.floor(low), math.ceil(high)
    margin = 0.05 * (high - low) or 0.5 * max(abs(high), 1)
    low, high = low - margin, high + margin
    last = max(values.shape[1] - 1, 1)
    xs = np.arange(values.shape[1]) * WIDTH / last
    ys = (high - values) * HEIGHT / (high - low)
    start, end = picture.x_range or (0, last)
    marks = _choose_ticks(start, end, least=0 if picture.x_range else 1)
    x_ticks = [((at - start) * WIDTH / (end - start), f"{at:g}") for at in marks]
    y_ticks = [
        ((high - at) * HEIGHT / (high - low), _format_power(at) if logarithmic else f"{at:.4g}")
        for at in _choose_ticks(low, high, least=1 if logarithmic else 0)
    ]
    paths = [_trace_path(xs, row) for row in ys]
    return Figure(picture, x_ticks=x_ticks, y_ticks=y_ticks, paths=paths)


def _trace_path(xs: Numbers, ys: Numbers) -> str:
    """The line breaks where it has no value. `h0` leaves a lone point as a dot."""
    points = zip(xs.tolist(), ys.tolist(), strict=True)
    runs = (run for drawn, run in itertools.groupby(points, lambda p: math.isfinite(p[1])) if drawn)
    return "".join(f"M{' '.join(f'{x:.1f},{y:.1f}' for x, y in run)}h0" for run in runs)


def _lay_out_arrows(picture: Picture, numbers: Numbers) -> Figure:
    x, y = numbers[..., 0], numbers[..., 1]
    lengths = np.hypot(x, y)
    lengths *= RADIUS / (lengths.max() or 1)
    polar = np.stack([lengths, -np.degrees(np.arctan2(y, x))], -1).round(1)  # SVG's y points down
    return Figure(picture, RADIUS, RADIUS, panels=polar.tolist())


def _choose_ticks(low: float, high: float, least: float) -> list[float]:
    """A few round numbers in the range, `least` or more apart."""
    rough = max((high - low) / MAX_TICKS, least)
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    return [step * n for n in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _format_power(exponent: float) -> str:
    raised = f"{exponent:.0f}".translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return "1" if exponent == 0 else f"10{raised}"
