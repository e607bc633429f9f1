"""The code with which a student answered a problem, for pages to show and for `similarity`."""

import ast
import re
from dataclasses import dataclass
from itertools import chain

from harness.report.starter import make_starter
from harness.service.placing import choose_drafts, read_project
from harness.spec.problem import Problem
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


class AnswerReader:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        project = read_project(problem)
        scripts = (project.read(path) for path in project.paths if path.endswith(".py"))
        self.handed_out = {make_starter(problem).encode(), *filter(None, scripts)}

    def read(self, files: list[CandidateFile], file: str) -> list[Part]:
        """The file that counts, after those of the student's own modules that it uses."""
        drafts = chain(choose_drafts(files, self.problem, []), files)
        draft = next((each for each in drafts if each.file == file), None)
        if not (draft and (submission := draft.submission)):
            return []
        modules = [
            parse_part(path, text)
            for path, text in submission.files.items()
            if path.endswith(".py") and path != submission.main and text not in self.handed_out
        ]
        return modules + select_parts(draft, self.problem.entries)


def select_parts(candidate: CandidateFile, entries: list[str]) -> list[Part]:
    """The script, or each of the notebook's cells, with the statements that the entries need."""
    submission = candidate.submission
    assert submission
    parts = [parse_part(f"cell {number}", text) for number, text in submission.cells.items()]
    if submission.script is not None:
        parts = [parse_part(submission.main, submission.script)]
    statements = [statement for part in parts for statement in part.statements]
    if sum(not isinstance(each, ast.Import | ast.ImportFrom) for each in statements) < 2:
        return parts  # as in most scripts, there is nothing to leave out
    defined = [entry for entry in entries if entry in candidate.contents.names] or entries[:1]
    needed = {each for entry in defined for each in select_needed(statements, candidate, entry)}
    for part in parts:
        part.statements = [statement for statement in part.statements if statement in needed]
    return parts


def parse_part(name: str, source: str | bytes) -> Part:
    """Code that does not parse has no statements."""
    text = source if isinstance(source, str) else source.decode("utf-8-sig", "replace")
    tree = parse(source)
    return Part(name, re.sub(r"\r\n?", "\n", text), tree.body if tree else [])


def _widen(spans: list[tuple[int, int]], margin: int) -> set[int]:
    return {line for first, last in spans for line in range(first - margin, last + margin + 1)}
