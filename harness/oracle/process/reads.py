"""Notes which files a problem's code reads, since its answers depend on them."""

import importlib.util
import os
import re
import sys
import sysconfig
from contextlib import suppress
from typing import Any

from harness.internals.cpython import get_frame, is_import_machinery
from harness.places import PACKAGE

# A bank's key holds these libraries' versions already.
KNOWN_PACKAGES = re.compile(r"-packages[/\\]_?(torch|numpy|hypothesis|sympy|mpmath)")
QUOTED_NAME = re.compile(r"""["']([^"'\n]{1,200}\.\w{1,12})["']""")


class Reads:
    def __init__(self) -> None:
        self.paths: set[str] = set()
        self.stdlib = sysconfig.get_path("stdlib")
        self.ignored = (os.path.join(PACKAGE, ""), os.getcwd(), "/proc/", "/sys/", "/dev/")
        sys.addaudithook(self._audit)

    def note_names_in(self, source: str, file: str) -> None:
        """Files that the source names. Python is not told when compiled code opens one."""
        for name in QUOTED_NAME.findall(source):
            if os.path.isfile(path := os.path.join(os.path.dirname(file), name)):
                self._note(path)

    def take(self) -> list[str]:
        """The paths since the last call."""
        paths, self.paths = self.paths, set()
        return sorted(paths)

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in ("open", "sqlite3.connect"):
            self._note(arguments[0])
        elif event in ("os.listdir", "os.scandir"):
            # An import lists every folder on the path, and then opens what it needs.
            importing = is_import_machinery(get_frame(1).f_code)
            self._note(None if importing else arguments[0])

    def _note(self, path: Any) -> None:
        with suppress(TypeError, ValueError):  # a descriptor, or no module's bytecode
            path = os.path.abspath(os.fsdecode(path))
            path = os.path.realpath(path) if path.startswith(("/proc/", "/dev/")) else path
            path = importlib.util.source_from_cache(path) if path.endswith(".pyc") else path
            standard = path.startswith(self.stdlib) and "-packages" not in path
            if not (standard or path.startswith(self.ignored) or KNOWN_PACKAGES.search(path)):
                self.paths.add(path)
