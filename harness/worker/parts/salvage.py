"""Imports an earlier part's broken file, so that the later part which needs it can be graded.

Of its top level, only what the other files may take from it is run, and whatever fails is passed
over. The staff's versions then take the names of the parts.
"""

from collections.abc import Sequence
from contextlib import suppress
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

from harness.submission.analysis.dependencies import find_needed
from harness.submission.model import Submission
from harness.submission.part_files import list_taken_names
from harness.submission.syntax import PARSE_ERRORS
from harness.worker.statements import Statement, split_statements


class Salvager(Loader):
    """A finder and a loader for one file of the submission, whose tree lies at `root`."""

    def __init__(
        self, submission: Submission, root: Path, path: str, stubs: dict[str, Any]
    ) -> None:
        self.own = Submission(path, submission.files)
        self.file = root / path
        self.stubs = stubs
        self.taken = list_taken_names(submission, path) - stubs.keys()

    def find_spec(
        self, name: str, path: Sequence[str] | None, _: Any = None, /
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        if not (spec and spec.origin and Path(spec.origin) == self.file):
            return None
        spec.loader = self
        return spec

    def exec_module(self, module: ModuleType) -> None:
        scope = vars(module)
        scope |= self.stubs
        for statement in self._list_needed():
            with suppress(Exception, SystemExit):
                statement.run(scope)
            scope |= self.stubs

    def _list_needed(self) -> list[Statement]:
        try:
            statements = list(split_statements(self.own, self.file))
        except PARSE_ERRORS:
            return []
        usages = [each.usage for each in statements]
        names = self.taken & {name for usage in usages for name in usage.now.binds}
        needed = set().union(*(find_needed(usages, name, self.own.neighbours) for name in names))
        return [statements[index] for index in sorted(needed)]
