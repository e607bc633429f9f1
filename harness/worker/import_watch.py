"""Watches a child process's imports of libraries, which can take longer than a whole case may."""

import os
import sys
from collections.abc import Callable
from typing import IO, Any

from harness.internals.cpython import wrap_imports
from harness.internals.torch import COMPILER_MODULES
from harness.protocol.channel import NEEDS_COMPILER
from harness.worker.host import HOST


def watch_imports(log: IO[bytes]) -> None:
    """Write a byte to `log` as each import starts and ends, so that its time is not charged.

    A process that may restart does not import torch's compiler. It exits, and is forked again
    from a server that has it. So what it finds loaded depends on its own code alone.
    """
    importing, scratch = False, os.getcwd()

    def is_own(package: str) -> bool:
        paths = (os.path.join(root, package) for root in sys.path if root.startswith(scratch))
        return any(os.path.exists(path) or os.path.exists(f"{path}.py") for path in paths)

    def watch(name: str, load: Callable[[], Any]) -> Any:
        nonlocal importing
        if HOST.may_restart and name in COMPILER_MODULES:
            os._exit(NEEDS_COMPILER)
        if importing or is_own(name.partition(".")[0]):
            return load()  # a part of a larger import, or the submission's own module
        importing = True
        log.write(b"(")
        try:
            return load()
        finally:
            log.write(b")")
            importing = False

    wrap_imports(watch)
