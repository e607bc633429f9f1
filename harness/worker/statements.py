"""Splits a submission into its top-level statements, and runs one. This is the worker's side."""

import __future__

import ast
import inspect
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import CodeType
from typing import Any

from harness.internals.cpython import register_source
from harness.submission.analysis.usage import Usage
from harness.submission.model import Submission
from harness.submission.syntax import DEFINITION, PARSE_ERRORS, parse_or_raise

# Python compiles source text three times as deep as its recursion limit, but a tree only once.
COMPILE_RECURSION_LIMIT = 4000


@dataclass(frozen=True)
class Statement:
    file: str
    place: str  # as a note names it: "Cell 3" or "Line 12"
    usage: Usage
    flags: int = 0
    syntax_error: Exception | None = None  # of a whole cell, for which this statement stands

    def run(self, scope: dict[str, Any]) -> None:
        if self.syntax_error:
            raise self.syntax_error
        result = eval(code := self._compile(), scope)
        if code.co_flags & inspect.CO_COROUTINE:
            import asyncio

            asyncio.run(result)

    def _compile(self) -> CodeType:
        tree, limit = ast.Module([self.usage.statement], []), sys.getrecursionlimit()
        sys.setrecursionlimit(max(limit, COMPILE_RECURSION_LIMIT))
        try:
            code: CodeType = compile(tree, self.file, "exec", self.flags, dont_inherit=True)
        finally:
            sys.setrecursionlimit(limit)
        return code


def split_statements(submission: Submission, main: Path) -> Iterator[Statement]:
    """Raises a script's syntax error. A cell's is raised when the cell's turn comes."""
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    sources: dict[str, str | bytes] = {f"<cell {n}>": text for n, text in submission.cells.items()}
    if submission.script is not None:
        sources = {str(main): submission.script}
    for file, source in sources.items():
        cell = ""
        if isinstance(source, str):
            cell = file[1:-1].capitalize()
            register_source(file, source)
        try:
            nodes = parse_or_raise(source, file).body
        except PARSE_ERRORS as error:
            if not isinstance(source, str):
                raise
            usage = Usage(ast.Pass())
            usage.defines = set(DEFINITION.findall(source))
            usage.now.binds = usage.defines
            yield Statement(file, cell, usage, syntax_error=error)
            continue
        for node in nodes:
            usage = Usage(node)
            if usage.imports.get("annotations") == "__future__":
                flags |= __future__.annotations.compiler_flag
            yield Statement(file, cell or f"Line {node.lineno}", usage, flags)
