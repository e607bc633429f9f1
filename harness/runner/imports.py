"""Watches a child process's imports of libraries, which can take longer than a whole case may."""

import importlib
import os
from pathlib import Path
from typing import IO, Any

from harness.runner.interpreter import COMPILER_MODULES

NEEDS_COMPILER = 97  # an exit status


def watch_imports(log: IO[bytes], scratch: Path, *, forked: bool) -> None:
    """Write a byte to `log` as each import starts and ends, so that its time is not charged.

    A `forked` process does not import torch's compiler. It exits, and is forked again from a
    server that has it. So what a process finds loaded depends on its own code alone.
    """
    # CPython calls this for every form of import, and only for a module that is not loaded yet.
    bootstrap: Any = importlib.import_module("importlib._bootstrap")
    find_and_load = bootstrap._find_and_load
    importing = False

    def watched(name: str, *rest: Any) -> Any:
        nonlocal importing
        if forked and name in COMPILER_MODULES:
            os._exit(NEEDS_COMPILER)
        own = os.path.join(scratch, name.partition(".")[0])
        if importing or os.path.exists(own) or os.path.exists(f"{own}.py"):
            return find_and_load(name, *rest)
        importing = True
        log.write(b"(")
        try:
            return find_and_load(name, *rest)
        finally:
            log.write(b")")
            importing = False

    bootstrap._find_and_load = watched
