"""Lays a submission's tree out in the scratch folder, and imports its main file there."""

import importlib.util
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from harness.places import write_files
from harness.protocol.messages import MAIN_FILE
from harness.submission.model import Submission
from harness.submission.syntax import PRELOADED

METADATA = "__metadata__"
ESSENTIAL = PRELOADED - sys.stdlib_module_names

Execute = Callable[[ModuleType], None]  # runs the main file's top level in this module


def lay_out(submission: Submission) -> Path:
    """Writes the files, and sets the import path and the working folder. Returns the main file.

    A script runs under a name of ours, since the learner's may be `random.py` or `torch.py`.
    """
    root, main, files = Path.cwd(), submission.main, dict(submission.files)
    if not submission.module:
        if not (stem := Path(main).stem).isidentifier() or stem in PRELOADED:
            files.pop(main, None)
        main = submission.folder + MAIN_FILE
        files[main] = submission.script or b""
    for name, version in submission.distributions.items():
        text = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        files[f"{METADATA}/{name.replace('-', '_')}-0.dist-info/METADATA"] = text.encode()
    for path, content in files.items():
        # A notebook's `%%writefile` may name a folder, or lie below another file.
        with suppress(FileExistsError, IsADirectoryError, NotADirectoryError):
            if not os.path.isfile(path):  # or the course's data is there, and stays
                write_files(root, {path: content})
    sys.path[:0] = (str(root / folder) for folder in submission.roots or [submission.folder])
    last = [*submission.far_roots, *[METADATA] * bool(submission.distributions)]
    sys.path += (str(root / folder) for folder in last)
    os.makedirs(root / submission.workdir, exist_ok=True)
    os.chdir(root / submission.workdir)
    return root / main


def import_main(submission: Submission, file: Path, execute: Execute) -> None:
    """A package's module is imported as Python would: its package first, which may import it."""
    if not submission.module:
        module = sys.modules[file.stem] = ModuleType(file.stem)
        module.__file__ = str(file)
        execute(module)
        return
    if (package := submission.module.partition(".")[0]) not in ESSENTIAL:
        _give_precedence(Path(sys.path[0], package))
    sys.meta_path.insert(0, _MainLoader(submission.module, str(file), execute))
    importlib.import_module(submission.module)


def _give_precedence(package: Path) -> None:
    """A folder may well be called `code`, and without `__init__.py` it would lose to a library."""
    sys.modules.pop(package.name, None)
    if (found := importlib.util.find_spec(package.name)) and found.origin:
        open(package / "__init__.py", "ab").close()


class _MainLoader(SourceFileLoader):
    """Finds one module as usual, and leaves running it to `execute`."""

    def __init__(self, name: str, path: str, execute: Execute) -> None:
        super().__init__(name, path)
        self.execute = execute

    def find_spec(
        self, name: str, path: Sequence[str] | None, _: Any = None, /
    ) -> ModuleSpec | None:
        if spec := PathFinder.find_spec(name, path) if name == self.name else None:
            spec.loader = self
        return spec

    def exec_module(self, module: ModuleType) -> None:
        self.execute(module)
