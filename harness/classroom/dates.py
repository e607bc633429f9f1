"""Dates and lengths of time, as platforms write them in any language and as people type them."""

import functools
import re
from contextlib import suppress
from datetime import datetime, time, timedelta
from typing import Any

MAX_LENGTH = 100
CLOCK = re.compile(r"\d[:h]\d\d|\d ?[ap]\.?m\b|\b(noon|midnight)\b", re.IGNORECASE)
IN_FIGURES = re.compile(r"\b(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)\b(.*)")
# A spreadsheet saves 9 March as 3/9 or as 9/3. Only a date this near to the deadline is meant.
PLAUSIBLE = timedelta(days=45)
UNITS = {
    "w": "weeks", "week": "weeks", "d": "days", "day": "days", "h": "hours", "hr": "hours",
    "hour": "hours", "min": "minutes", "minute": "minutes",
}  # fmt: skip
AMOUNT = re.compile(rf"(\d{{1,4}}(?:\.\d+)?) ?({'|'.join(UNITS)})s?(?![a-z])[ ,]*(?:and )?")


def read_date(text: str) -> datetime | None:
    """A date that a platform wrote, such as `Mittwoch, 10. Juni 2026, 14:14`; never 10/6/2026."""
    if len(text) > MAX_LENGTH or IN_FIGURES.search(text) or not re.search(r"\d{4}", text):
        return None
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    found: datetime | None = _make_parser("absolute-time").get_date_data(text).date_obj
    return found


def read_typed_date(text: str, near: datetime | None = None) -> datetime:
    """A day without a time means the end of that day. Raises ValueError with the remedy."""
    spellings = {text}
    if figures := IN_FIGURES.fullmatch(text):
        first, _, second, year, clock = figures.groups()
        orders = [(first, second), (second, first)]
        spellings = {f"{year:0>4}-{m:0>2}-{d:0>2}{clock}" for m, d in orders if int(m) <= 12}
        spellings = {re.sub("^00", "20", spelling) for spelling in spellings}
    readings = [date for date in map(read_date, spellings) if date]
    if near and readings[1:]:
        close = [date for date in readings if abs(date.date() - near.date()) <= PLAUSIBLE]
        readings = close or readings
    if len(readings) != 1:
        fault = "could be either of two days" if readings else "is not a date"
        raise ValueError(f"`{text}` {fault}; write it as in 2026-03-09 23:59")
    (date,) = readings
    if "midnight" in text.lower() or (date.time() == time() and not CLOCK.search(text)):
        return date.replace(hour=23, minute=59)
    return date


def read_typed_duration(text: str) -> timedelta | None:
    """Such as `2 days`, `+36h` or `1 day 6 hours late`."""
    text = text.lower().removeprefix("+").removesuffix("late").strip()
    if not text or AMOUNT.sub("", text):
        return None
    parts = (timedelta(**{UNITS[unit]: float(count)}) for count, unit in AMOUNT.findall(text))
    return sum(parts, timedelta())


def find_duration(text: str) -> timedelta | None:
    """The length of time within a platform's phrase, such as `2 Tage 3 Stunden später`."""
    amounts = re.findall(r"(\d{1,4}) ?([^\d\s'.,]+)", text[:MAX_LENGTH])
    lengths = [(int(count), _measure_unit(unit)) for count, unit in amounts]
    if not lengths or not all(unit for _, unit in lengths):
        return None
    return sum((count * unit for count, unit in lengths), timedelta())


def format_duration(length: timedelta) -> str:
    hours, minutes = divmod(round(length.total_seconds() / 60), 60)
    parts = {"day": hours // 24, "hour": hours % 24, "minute": minutes}
    words = [f"{count} {unit}{'s' * (count != 1)}" for unit, count in parts.items() if count]
    return " ".join(words[:2]) or "under a minute"


@functools.lru_cache(100)
def _measure_unit(word: str) -> timedelta:
    """The length of a day, an hour or the like, in any language. It is 0 for any other word."""
    start = datetime(2000, 1, 1)
    parser = _make_parser("relative-time", RELATIVE_BASE=start)
    end: datetime | None = parser.get_date_data(f"1 {word}").date_obj
    return abs(end - start) if end else timedelta()


@functools.cache
def _make_parser(kind: str, **settings: Any) -> Any:
    from dateparser.date import DateDataParser

    settings |= {"PARSERS": [kind], "STRICT_PARSING": True, "PREFER_LOCALE_DATE_ORDER": False}
    return DateDataParser(settings=settings, try_previous_locales=True)
