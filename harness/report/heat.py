"""Matrices as heat maps: one PNG pixel an element, in a URL that needs no outside file."""

import base64
import struct
import zlib
from dataclasses import dataclass

import numpy as np

from harness.cases.values import Numbers
from harness.grading.result import Mismatch

# Blue against orange, which colour-blind readers can tell apart too.
SIGNED = ["#1b3f8b", "#5b9bd5", "#f5f3ee", "#eb9a4e", "#9c3410"]
ERROR = ["#f5f3ee", "#f6c989", "#e2703a", "#a3233f", "#42104f"]
NOT_FINITE = "#00a86b"
SHADES = 255  # a palette's last place is for what is not finite


@dataclass(frozen=True)
class HeatMap:
    url: str
    rows: int
    columns: int
    low: float
    high: float
    stops: list[str]
    finite: bool


def make_heat_map(
    numbers: Numbers, scaled_by: Numbers | None = None, unsigned: list[str] = SIGNED[2:]
) -> HeatMap:
    """Maps that are `scaled_by` the same numbers can be compared by colour."""
    scale = numbers if scaled_by is None else scaled_by
    high = _find_peak(scale)
    low, stops = (-high, SIGNED) if (scale[np.isfinite(scale)] < 0).any() else (0.0, unsigned)
    finite = np.isfinite(numbers)
    share = np.interp(np.where(finite, numbers, 0) / high, [low / high, 1], [0, SHADES - 1])
    pixels = np.where(finite, share.round(), SHADES).astype(np.uint8)
    png = _encode_png(pixels, _make_palette(stops))
    url = "data:image/png;base64," + base64.b64encode(png).decode()
    return HeatMap(url, len(pixels), len(pixels[0]), low, high, stops, bool(finite.all()))


def map_mismatch(mismatch: Mismatch) -> dict[str, HeatMap]:
    """Heat maps of the expected values, the learner's and the error. A lone number gets none."""
    expected, yours = (np.array(g, float) for g in (mismatch.expected_grid, mismatch.yours_grid))
    if expected.size < 2:
        return {}
    # On one scale, numbers that are wildly too large would wash the expected ones out.
    alike = _find_peak(yours) <= 10 * _find_peak(expected)
    both = np.concatenate([expected, yours]) if alike else None
    with np.errstate(all="ignore"):
        error = np.where(np.isnan(expected) & np.isnan(yours), 0, np.abs(yours - expected))
    return {
        "Expected": make_heat_map(expected, both),
        "Yours": make_heat_map(yours, both),
        "Error": make_heat_map(error, unsigned=ERROR),
    }


def _find_peak(numbers: Numbers) -> float:
    return float(np.abs(numbers).max(initial=0, where=np.isfinite(numbers))) or 1.0


def _make_palette(stops: list[str]) -> bytes:
    colours = np.array([list(bytes.fromhex(stop[1:])) for stop in stops])
    places = np.linspace(0, len(stops) - 1, SHADES)
    channels = [np.interp(places, range(len(stops)), channel) for channel in colours.T]
    return np.stack(channels, 1).round().astype(np.uint8).tobytes() + bytes.fromhex(NOT_FINITE[1:])


def _encode_png(pixels: Numbers, palette: bytes) -> bytes:
    height, width = pixels.shape
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0),  # 8 bits, a palette
        b"PLTE" + palette,
        b"IDAT" + zlib.compress(np.pad(pixels, [(0, 0), (1, 0)]).tobytes()),  # 0: no row filter
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )
