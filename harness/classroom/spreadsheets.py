"""CSV files, read as spreadsheets save them, and written so that a spreadsheet runs nothing."""

import csv
import io
import math
import re
from collections.abc import Callable, Iterable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from harness.errors import UsageError
from harness.places import accessing
from harness.report.text import safe

MAX_BYTES = 2**25
TITLE_ROWS = 20
END = "end"
ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # the first that fits is taken
FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+")
# `="007"` and `'007` keep zeros in a spreadsheet; `1,234` and `1234.0` went through one.
AS_TEXT = re.compile(r"""="(.*)"|'(\d+)""")
AS_NUMBER = re.compile(r"(\d{1,3}(?:[,.'\s]\d{3})+|\d+)(?:[.,]00?)?")

Value = str | float | None


class Verbatim(str):
    """A cell that is written as it is, since no student chose its text."""


class Table(NamedTuple):
    headings: list[str]
    rows: dict[int, list[str]]  # by line; each is as long as the headings, and none is blank


def read_table(path: Path, count_known: Callable[[list[str]], int]) -> Table:
    """The row in which `count_known` finds the most headings is the header, whatever is above."""
    text = _read_text(path)
    try:
        delimiter, header_line, headings = _find_header(text, count_known)
        # A quotation mark that is never closed would swallow the rows after it, and this one too.
        reader = csv.reader(
            io.StringIO(f"{text}\n{END}"), delimiter=delimiter, skipinitialspace=True
        )
        ends = [(reader.line_num, row) for row in reader]
    except csv.Error as error:
        raise UsageError(f"{path} is not CSV ({error})") from None
    *lines, (last, row) = [
        (before + 1, row) for (before, _), (_, row) in pairwise([(0, []), *ends])
    ]
    if row != [END]:
        raise UsageError(f"{path}:{last}: a cell runs to the end; close its quotation mark")
    width, rows = len(headings), {}
    for line, row in (each for each in lines if each[0] > header_line):
        if any(cell.strip() for cell in row[width:]) and count_known(headings):
            raise UsageError(
                f"{path}:{line}: more cells than headings; quote text that holds a comma"
            )
        if any(cell.strip() for cell in row):
            rows[line] = (row + [""] * width)[:width]
    return Table(headings, rows)


def find_columns(headings: list[str], names: dict[str, str]) -> dict[str, int]:
    """`names` lists what each column may be called, simplified. The first name found wins."""
    places = {simplify(heading): at for at, heading in reversed(list(enumerate(headings)))}
    found = {
        what: [places[name] for name in listed.split() if name in places]
        for what, listed in names.items()
    }
    return {what: at[0] for what, at in found.items() if at}


def simplify(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold())


def read_id(cell: str, where: str) -> str:
    if ROUNDED.fullmatch(cell.upper()):
        raise UsageError(f"{where}: a spreadsheet rounded the id to {cell}; format ids as text")
    if quoted := AS_TEXT.fullmatch(cell):
        return quoted[1] or quoted[2] or ""
    return re.sub(r"\D", "", number[1]) if (number := AS_NUMBER.fullmatch(cell)) else cell


def format_number(value: float) -> str:
    return f"{value + 0.0:.4f}".rstrip("0").rstrip(".")


def format_csv(table: Iterable[Iterable[Value]], encoding: str = "utf-8-sig") -> bytes:
    """Excel takes a file for UTF-8 only if it starts with a byte order mark."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_escape_cell, row) for row in table)
    return text.getvalue().encode(encoding)


def _read_text(path: Path) -> str:
    import charset_normalizer

    with accessing("read", path):
        if path.stat().st_size > MAX_BYTES:
            raise UsageError(f"{path} is over the limit of {MAX_BYTES // 2**20} MB")
        readings = charset_normalizer.from_path(path, cp_isolation=ENCODINGS, threshold=math.inf)
    found = min(readings, key=lambda reading: ENCODINGS.index(reading.encoding), default=None)
    if found is None or "\0" in str(found):
        raise UsageError(f'{path} is not a text file; save it as "CSV UTF-8"')
    return re.sub(r"\r\n?", "\n", str(found))


def _find_header(text: str, count_known: Callable[[list[str]], int]) -> tuple[str, int, list[str]]:
    """Its delimiter, line and cells. If no heading is known, the first of the widest rows."""
    candidates = [
        (delimiter, line, next(csv.reader([row], delimiter=delimiter, skipinitialspace=True), []))
        for line, row in enumerate(text.split("\n", TITLE_ROWS)[:TITLE_ROWS], 1)
        for delimiter in ",;\t|"
    ]
    best = max(candidates, key=lambda candidate: count_known(candidate[2]))
    if count_known(best[2]):
        return best
    return max(candidates, key=lambda candidate: sum(map(bool, candidate[2])))


def _escape_cell(cell: Value) -> str:
    """Keep a spreadsheet from running the cell as a formula, even if it splits at semicolons."""
    if isinstance(cell, Verbatim):
        return cell
    if not isinstance(cell, str):
        return "" if cell is None else format_number(cell)
    parts = re.sub(r"[\t\n]", " ", safe(cell)).split(";")
    return ";".join(f"'{part}" if FORMULA.match(part.lstrip(' "')) else part for part in parts)
