"""The code with which a student answered a problem, for pages to show and for `similarity`."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from harness.submission.definitions import select_needed
from harness.submission.reading import CandidateFile
from harness.submission.syntax import parse

Place = tuple[str, int]  # a part's name, and a line in it
WHOLE_LINES = 80  # a shorter part is shown whole
CONTEXT = 2  # lines around a statement
MAX_LINES = 1000


@dataclass
class Part:
    """A script, a module that it imports, or a notebook's cell."""

    name: str  # as in a traceback: `hw.py`, `cell 3`
    text: str
    statements: list[ast.stmt]  # those that the answer needs

    def choose_lines(self, marked: set[int]) -> list[int]:
        """The numbers of the lines that are worth showing."""
        count = self.text.rstrip().count("\n") + 1
        if count <= WHOLE_LINES or not (self.statements or marked):
            return list(range(1, min(count, MAX_LINES) + 1))
        spans = [(each.lineno, each.end_lineno or 0) for each in self.statements]
        near = _widen([(line, line) for line in marked], WHOLE_LINES // 4)
        chosen = near | set(sorted(_widen(spans, CONTEXT))[:MAX_LINES])
        return sorted(line for line in chosen if 1 <= line <= count)


def read_answer(candidate: CandidateFile, entry: str) -> list[Part]:
    """Every part of the file. Code that does not parse has no statements."""
    if not (submission := candidate.submission):
        return []
    cells = {f"cell {number}": text for number, text in submission.cells.items()}
    modules = {path: text for path, text in submission.files.items() if path != submission.main}
    own: dict[str, str | bytes] = (
        {**cells} if submission.script is None else {submission.main: submission.script}
    )
    parts = [*_parse_parts(own)]
    statements = [statement for part in parts for statement in part.statements]
    needed = set(select_needed(statements, candidate, entry))
    for part in parts:
        part.statements = [statement for statement in part.statements if statement in needed]
    return [*_parse_parts({**modules}), *parts]


def _parse_parts(sources: dict[str, str | bytes]) -> Iterator[Part]:
    for name, source in sources.items():
        text = source if isinstance(source, str) else source.decode("utf-8-sig", "replace")
        tree = parse(source)
        yield Part(name, text.replace("\r\n", "\n").replace("\r", "\n"), tree.body if tree else [])


def _widen(spans: list[tuple[int, int]], margin: int) -> set[int]:
    return {line for first, last in spans for line in range(first - margin, last + margin + 1)}
