"""Lets a reference import others, by their ids with `_` for `-`."""

import functools
import importlib.util
import os
import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any

from harness.places import write_files


def allow_imports(roots: Sequence[str], parts: Mapping[str, str]) -> None:
    """`parts` has the source of each problem that it builds on. Libraries come first."""
    write_files(Path(), {f"{name}.py": source.encode() for name, source in parts.items()})
    sys.path += (root for root in (os.getcwd(), *roots) if root not in sys.path)
    _add_finder(Path(roots[0]))


@functools.cache
def _add_finder(folder: Path) -> None:
    class HyphenFinder:
        @staticmethod
        def find_spec(name: str, path: Any, target: Any = None) -> ModuleSpec | None:
            file = folder / f"{name.replace('_', '-')}.py"
            return importlib.util.spec_from_file_location(name, file) if file.is_file() else None

    sys.meta_path.append(HyphenFinder)
