"""A student's code as numbered, coloured lines, some of them marked."""

import functools
import re
from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from harness.classroom.answers import Part, Place
from harness.grading.result import Result
from harness.report.highlight import highlight_python
from harness.report.text import safe

MAX_WIDTH = 400
SPANS_LINES = re.compile(r"'{3}|\"{3}|\\$")  # how a string may go on beyond its line
_colour_line = functools.lru_cache(4096)(highlight_python)


class Line(NamedTuple):
    number: int
    code: Markup
    mark: str | None  # what to say of it; None if it is not marked
    after_gap: bool


def list_code(parts: list[Part], marks: Mapping[Place, str], entry: str) -> dict[str, list[Line]]:
    """The parts that hold the answer or a marked line; failing any, the likeliest ones."""
    marked = {name for name, _ in marks}
    shown = [part for part in parts if part.statements or part.name in marked]
    shown = shown or [part for part in parts if entry in part.text] or parts[-1:]
    return {part.name: _list_lines(part, marks) for part in shown}


def mark_faults(result: Result) -> dict[Place, str]:
    marks = {(o.line.file, o.line.line): o.message for o in result.other_failures if o.line}
    if result.failure and result.failure.traceback:
        last = result.failure.traceback[-1]
        marks[last.file, last.line] = result.failure.message.partition("\n")[0]
    if suspect := result.suspect:
        marks[suspect.file, suspect.line] = suspect.reason
    return marks


def _list_lines(part: Part, marks: Mapping[Place, str]) -> list[Line]:
    numbers = part.choose_lines({line for name, line in marks if name == part.name})
    texts = part.text.split("\n")
    cut = (texts[n - 1][:MAX_WIDTH] + "…" * bool(texts[n - 1][MAX_WIDTH:]) for n in numbers)
    # The lexer drops empty lines at either end, so a space stands in for them.
    coloured = _colour([safe(text) or " " for text in cut])
    return [
        Line(number, code, marks.get((part.name, number)), number > before + 1)
        for number, before, code in zip(numbers, [0, *numbers], coloured, strict=False)
    ]


def _colour(texts: list[str]) -> list[Markup]:
    """Below the last long string, each line is coloured alone, since a class repeats most."""
    end = max((at + 2 for at, text in enumerate(texts) if SPANS_LINES.search(text)), default=0)
    head = highlight_python("\n".join(texts[:end])).split("\n") if end else []
    return [*head, *map(_colour_line, texts[end:])]
