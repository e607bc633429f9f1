"""Runs a submission's top level, inside the worker, and finds its entry."""

import __future__

import ast
import difflib
import linecache
import pickle
import re
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

import torch

from harness.runner.blame import trouble_from
from harness.runner.messages import MAIN_FILE, MOST_TEXT, Load, Outcome, Trouble

MOST_NOTES = 20


def load(request: Load) -> tuple[Any, Outcome]:
    """The entry, and how loading went."""
    submission, name = request.submission, request.defined_as
    for path, content in submission.neighbours.items():
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_bytes(content)
    sys.path.insert(0, str(Path.cwd()))
    module = ModuleType(Path(MAIN_FILE).stem)
    module.__file__ = str(Path(MAIN_FILE).resolve())
    sys.modules[module.__name__] = module
    sys.argv = [submission.name]
    scope, trouble = vars(module), None
    notes: list[str] = []
    try:
        if submission.pickled is not None:
            scope[name] = pickle.loads(submission.pickled)
        elif submission.source is not None:
            Path(MAIN_FILE).write_bytes(submission.source)
            exec(compile(submission.source, module.__file__, "exec", dont_inherit=True), scope)
        else:
            notes, trouble = _run_cells(submission.cells, scope, name)
    except BaseException as error:
        trouble = trouble_from(error)
    trouble = trouble or _unfit(scope, name, request.kind)
    return scope.get(name), Outcome(trouble=trouble, notes=notes[:MOST_NOTES])


def _run_cells(
    cells: dict[int, str], scope: dict[str, Any], entry: str
) -> tuple[list[str], Trouble | None]:
    """A failing statement is only noted, unless it is the entry's last definition."""
    notes: dict[int, str] = {}
    last_definition: Trouble | None = None
    defines = re.compile(rf"^\s*(?:def|class)\s+{re.escape(entry)}\b", re.MULTILINE)

    def failed(number: int, error: BaseException) -> Trouble:
        trouble = trouble_from(error)
        what = ": ".join(filter(None, [*trouble.types[:1], trouble.message.partition("\n")[0]]))
        notes.setdefault(number, f"Cell {number} failed: {what}"[:MOST_TEXT])
        return trouble

    for number, text in cells.items():
        file = f"<cell {number}>"
        linecache.cache[file] = (len(text), None, text.splitlines(keepends=True), file)
        try:
            statements = ast.parse(text, file).body
        except (SyntaxError, ValueError) as error:
            trouble = failed(number, error)
            last_definition = trouble if defines.search(text) else last_definition
            continue
        flags = 0
        for statement in statements:
            before, outcome = scope.get(entry), None
            try:
                code = compile(ast.Module([statement], []), file, "exec", flags, dont_inherit=True)
                flags |= code.co_flags & __future__.annotations.compiler_flag
                exec(code, scope)
            except BaseException as error:
                outcome = failed(number, error)
            if getattr(statement, "name", None) == entry or scope.get(entry) is not before:
                last_definition = outcome
    return list(notes.values()), last_definition


def _unfit(scope: dict[str, Any], name: str, kind: str) -> Trouble | None:
    if name not in scope:
        close = difflib.get_close_matches(name, [str(key) for key in scope], 1)
        hint = f"; the nearest name is `{close[0][:100]}`" if close else ""
        return Trouble("missing", f"does not define `{name}` when it is imported{hint}")
    entry = scope[name]
    if not callable(entry):
        return Trouble("missing", f"leaves `{name}` as a {type(entry).__name__}, not a {kind}")
    if kind == "module" and isinstance(entry, type) and not issubclass(entry, torch.nn.Module):
        return Trouble("raised", f"`{name}` must be a subclass of torch.nn.Module", ["TypeError"])
    return None
