"""Runs a submission's top level, inside the worker, and finds its entry.

Every statement runs, in order. The host is told when scratch code starts and ends, that is, code
on which the entry does not depend. If that code is slow or fatal, the host starts a new worker and
names it in `Load.skipped`.
"""

import ast
import builtins
import difflib
import inspect
import os
import pickle
import sys
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

import msgspec
import torch

from harness.places import write_files
from harness.protocol.messages import MAIN_FILE, MAX_TEXT, Load, LoadProgress, Outcome, RunError
from harness.submission.analysis.dependencies import find_needed
from harness.submission.model import Submission
from harness.submission.syntax import PRELOADED
from harness.worker.settings import restoring_settings
from harness.worker.statements import Statement, split_statements
from harness.worker.tracebacks import to_run_error

MAX_NOTES = 20
SKIPPED = "skipped a slow or fatal statement, which the answer does not need."
ALL_SKIPPED = "All the top-level code that the answer does not need was skipped."
MAIN_SKIPPED = 'the `if __name__ == "__main__":` block was skipped, as it is on any import.'
UNDEFINED = object()


def load(request: Load) -> Generator[bytes, None, tuple[Any, Outcome]]:
    """Yields `LoadProgress` replies. Returns the entry, and how loading went."""
    submission, name = request.submission, request.defined_as
    _write_files(submission)
    sys.path.insert(0, str(Path.cwd()))
    module = ModuleType(Path(MAIN_FILE).stem)
    module.__file__ = str(Path(MAIN_FILE).resolve())
    sys.modules[module.__name__] = module
    sys.argv = [submission.main]
    if submission.from_notebook:  # the names that IPython adds
        vars(builtins).update(display=lambda *values, **_: print(*values), get_ipython=lambda: None)
    scope, run_error = vars(module), None
    top_level = _TopLevel(request, scope)
    try:
        with restoring_settings():
            if submission.pickled is not None:
                scope[name] = pickle.loads(submission.pickled)
            else:
                run_error = yield from top_level.run()
    except BaseException as error:
        run_error = to_run_error(error)
    run_error = run_error or _check_entry(scope, name, request.kind)
    notes = list(top_level.notes.values())[:MAX_NOTES]
    return scope.get(name), Outcome(run_error=run_error, notes=notes)


def _write_files(submission: Submission) -> None:
    """Lay the tree out in the scratch folder, and go to the main file's folder.

    The main file runs under a name of ours, since the learner's may be `random.py` or `torch.py`.
    """
    files = submission.files | {submission.folder + MAIN_FILE: submission.script or b""}
    if not (module := Path(submission.main).stem).isidentifier() or module in PRELOADED:
        files.pop(submission.main, None)
    for path, content in files.items():
        # A notebook's `%%writefile` may name a folder, or lie below another file.
        with suppress(FileExistsError, IsADirectoryError, NotADirectoryError):
            write_files(Path(), {path: content})
    os.chdir(submission.folder or ".")


class _TopLevel:
    def __init__(self, request: Load, scope: dict[str, Any]) -> None:
        self.request = request
        self.name = request.defined_as
        self.scope = scope
        self.notes: dict[str, str] = {}  # one for each cell or line
        self.not_imported: set[str] = set()
        self.answer: Any = UNDEFINED
        self.broken_definition: RunError | None = None  # the entry's last one, if that failed

    def run(self) -> Generator[bytes, None, RunError | None]:
        request = self.request
        statements = list(split_statements(request.submission))
        usages = [statement.usage for statement in statements]
        needed = find_needed(usages, self.name, request.submission.neighbours)
        if not request.submission.from_notebook:  # a script has to get as far as a definition
            needed.update(range(next((i for i, u in enumerate(usages) if u.defines), len(usages))))
        running: int | None = None
        skipping = False
        for index, statement in enumerate(statements):
            scratch = None if index in needed else index
            if scratch is not None and (index in request.skipped or request.skips_all):
                if index in request.skipped:
                    self.notes[statement.place] = f"{statement.place}: {SKIPPED}"
                skipping = True
                continue
            if running != (running := scratch):
                yield msgspec.msgpack.encode(LoadProgress(scratch))
            if _is_main_block(statement):
                self.notes[MAIN_SKIPPED] = f"{statement.place}: {MAIN_SKIPPED}"
            if not (run_error := self._run_statement(statement)):
                continue
            before_answer = self.answer is UNDEFINED and not request.submission.from_notebook
            # Scratch code may fail just for want of what was skipped.
            excused = skipping and scratch is not None
            if run_error.fatal or (before_answer and not excused):
                return run_error
            if not (excused or (scratch is not None and self._lacks_module(statement, run_error))):
                first_line = run_error.message.split("\n")[0]
                what = ": ".join(filter(None, [*run_error.types[:1], first_line]))
                note = f"{statement.place} failed: {what}"[:MAX_TEXT]
                self.notes.setdefault(statement.place, note)
        if request.skips_all:
            self.notes[ALL_SKIPPED] = ALL_SKIPPED
        if self.answer is not UNDEFINED:
            self.scope[self.name] = self.answer
        return self.broken_definition

    def _lacks_module(self, statement: Statement, run_error: RunError) -> bool:
        """Whether a notebook's cell fails for want of a module, as one for another judge does."""
        usage, kind = statement.usage, run_error.types[:1]
        if kind == ["ModuleNotFoundError"] and self.request.submission.from_notebook:
            self.not_imported |= usage.imports.keys()
            return True
        return kind == ["NameError"] and not self.not_imported.isdisjoint(usage.now.reads)

    def _run_statement(self, statement: Statement) -> RunError | None:
        """Runs it, and keeps track of the entry's last definition."""
        before, run_error = self.scope.get(self.name, UNDEFINED), None
        try:
            statement.run(self.scope)
        except BaseException as error:
            run_error = to_run_error(error)
        after, usage = self.scope.get(self.name, UNDEFINED), statement.usage
        if after is before:
            if run_error and (self.name in usage.defines or self.name in usage.imports):
                self.broken_definition = run_error
        elif self.name in usage.defines or not _is_scratch_value(after, self.answer):
            self.answer, self.broken_definition = after, None
        return run_error


def _is_main_block(statement: Statement) -> bool:
    match statement.usage.statement:
        case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])):
            return True
    return False


def _is_scratch_value(value: Any, answer: Any) -> bool:
    """Whether a new value for the entry's name is a result, a layer or a built-in to try out."""
    if answer is UNDEFINED or not callable(answer):
        return False
    if inspect.isroutine(value) or inspect.isclass(value):
        return str(getattr(value, "__module__", "")).partition(".")[0] == "torch"
    instance = isinstance(value, torch.nn.Module) or type(value) is answer
    return not callable(value) or (instance and not isinstance(answer, torch.nn.Module))


def _check_entry(scope: dict[str, Any], name: str, kind: str) -> RunError | None:
    if name not in scope:
        close = difflib.get_close_matches(name, [str(key) for key in scope], 1)
        hint = f"; the nearest name is `{close[0][:100]}`" if close else ""
        return RunError("missing", f"does not define `{name}` when it is imported{hint}")
    entry = scope[name]
    if not callable(entry):
        return RunError("missing", f"leaves `{name}` as a {type(entry).__name__}, not a {kind}")
    if kind == "module" and isinstance(entry, type) and not issubclass(entry, torch.nn.Module):
        return RunError("raised", f"`{name}` must be a subclass of torch.nn.Module", ["TypeError"])
    return None
