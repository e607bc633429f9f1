"""Runs a submission's top level, inside the worker, and finds its entries.

Every statement runs, in order. The host is told when scratch code starts and ends, that is, code
on which no entry depends. If that code is slow or fatal, the host starts a new worker and
names it in `Load.skipped`.
"""

import ast
import builtins
import importlib
import inspect
import pickle
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

import msgspec
import torch

from harness.internals.cpython import register_source
from harness.protocol.messages import MAIN_FILE, MAX_TEXT, Load, LoadProgress, Outcome, RunError
from harness.submission.analysis.dependencies import find_needed
from harness.worker.entries import bind_entries, check_entries
from harness.worker.host import HOST
from harness.worker.layout import import_main, lay_out
from harness.worker.parts.stubs import Stubs, find_parts
from harness.worker.settings import restoring_settings
from harness.worker.statements import Statement, split_statements
from harness.worker.tracebacks import to_run_error

MAX_NOTES = 20
SKIPPED = "skipped a slow or fatal statement, which the answer does not need."
ALL_SKIPPED = "All the top-level code that the answer does not need was skipped."
MAIN_SKIPPED = 'the `if __name__ == "__main__":` block was skipped, as it is on any import.'
UNDEFINED = object()


def load(request: Load) -> tuple[dict[str, Any], Outcome]:
    """The entries, and how loading went."""
    submission, root = request.submission, Path.cwd()
    top_level = _TopLevel(request, lay_out(submission))
    sys.argv = [submission.main]
    if submission.from_notebook:  # the names that IPython adds
        vars(builtins).update(display=lambda *values, **_: print(*values), get_ipython=lambda: None)
    scope: dict[str, Any] = {}
    parts: dict[str, Any] = {}
    run_error = None
    try:
        stubs = Stubs(request.parts) if request.stubbed else None
        if stubs:
            stubs.salvage(submission, root, request.salvaged)
        with restoring_settings():
            import_main(submission, top_level.file, top_level.execute)
            scope |= top_level.scope
            for name, module in submission.elsewhere.items():
                if hasattr(found := importlib.import_module(module), name):
                    scope[name] = getattr(found, name)
        if stubs:
            stubs.install(top_level.scope)
        elif request.parts:
            parts = find_parts(request.parts, top_level.scope)
    except BaseException as error:
        run_error = top_level.run_error or to_run_error(error)
    run_error = run_error or check_entries(scope, top_level.names, request.kind)
    notes = list(top_level.notes.values())[:MAX_NOTES]
    entries = bind_entries(scope, request.entries, request.defined_as)
    return entries | parts, Outcome(run_error=run_error, notes=notes)


class _Failed(BaseException):
    """Ends the import. Not an Exception, which a package's own code might catch."""


class _TopLevel:
    def __init__(self, request: Load, file: Path) -> None:
        self.request = request
        self.file = file
        self.names = [request.defined_as, *request.entries[1:]]
        self.scope: dict[str, Any] = {}
        self.run_error: RunError | None = None
        self.notes: dict[str, str] = {}  # one for each cell or line
        self.not_imported: set[str] = set()
        self.answers: dict[str, Any] = {}
        self.broken: dict[str, RunError] = {}  # an entry's last definition, if that failed

    def execute(self, module: ModuleType) -> None:
        self.scope = vars(module)
        sys.modules[MAIN_FILE.removesuffix(".py")] = module  # whatever its name in a package
        if (pickled := self.request.submission.pickled) is not None:
            for file, source in self.request.submission.live_sources.items():
                register_source(file, source)  # Triton reads a kernel's text
            self.scope |= pickle.loads(pickled)
        elif run_error := self._run():
            self.run_error = run_error
            raise _Failed

    def _run(self) -> RunError | None:
        request = self.request
        statements = list(split_statements(request.submission, self.file))
        usages, neighbours = [each.usage for each in statements], request.submission.neighbours
        needed = set().union(*(find_needed(usages, name, neighbours) for name in self.names))
        if not request.submission.from_notebook:  # a script has to get as far as a definition
            needed.update(range(next((i for i, u in enumerate(usages) if u.defines), len(usages))))
        due = {name for name in self.names if any(name in each.now.binds for each in usages)}
        due = due or {self.names[0]}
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
                HOST.send(msgspec.msgpack.encode(LoadProgress(scratch)))
            if _is_main_block(statement):
                self.notes[MAIN_SKIPPED] = f"{statement.place}: {MAIN_SKIPPED}"
            if not (run_error := self._run_statement(statement)):
                continue
            before_answer = not (due <= self.answers.keys() or request.submission.from_notebook)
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
        self.scope |= self.answers
        return next(iter(self.broken.values()), None)

    def _lacks_module(self, statement: Statement, run_error: RunError) -> bool:
        """Whether a notebook's cell fails for want of a module, as one for another judge does."""
        usage, kind = statement.usage, run_error.types[:1]
        if kind == ["ModuleNotFoundError"] and self.request.submission.from_notebook:
            self.not_imported |= usage.imports.keys()
            return True
        return kind == ["NameError"] and not self.not_imported.isdisjoint(usage.now.reads)

    def _run_statement(self, statement: Statement) -> RunError | None:
        """Runs it, and keeps track of each entry's last definition."""
        earlier, run_error = [self.scope.get(name, UNDEFINED) for name in self.names], None
        try:
            statement.run(self.scope)
        except BaseException as error:
            run_error = to_run_error(error)
        usage = statement.usage
        for name, before in zip(self.names, earlier, strict=True):
            if (after := self.scope.get(name, UNDEFINED)) is before:
                if run_error and (name in usage.defines or name in usage.imports):
                    self.broken[name] = run_error
            elif name in usage.defines or not _is_scratch_value(after, self.answers.get(name)):
                self.answers[name] = after
                self.broken.pop(name, None)
        return run_error


def _is_main_block(statement: Statement) -> bool:
    match statement.usage.statement:
        case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])):
            return True
    return False


def _is_scratch_value(value: Any, answer: Any) -> bool:
    """Whether a new value for the entry's name is a result, a layer or a built-in to try out."""
    if not callable(answer):
        return False
    if inspect.isroutine(value) or inspect.isclass(value):
        return str(getattr(value, "__module__", "")).partition(".")[0] == "torch"
    instance = isinstance(value, torch.nn.Module) or type(value) is answer
    return not callable(value) or (instance and not isinstance(answer, torch.nn.Module))
