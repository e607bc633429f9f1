"""Finds the packages that an answer imports and this machine lacks. Nothing here runs it."""

import ast
import re
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from harness.grading.result import Result
from harness.submission.definitions import list_needed, list_statements
from harness.submission.reading import CandidateFile
from harness.submission.syntax import parse


def find_missing_packages(candidate: CandidateFile, entry: str, result: Result) -> set[str]:
    """The packages that this machine lacks, and whose absence could be why the answer failed."""
    if candidate.submission is None:
        return set()
    # A script also fails on an import that it does not need, if that comes before the answer.
    lines = result.failure.traceback if result.failure else []
    mentioned = {word for line in lines for word in re.findall(r"\w+", line.text)}
    packages = mentioned & _list_packages(list_statements(candidate))
    packages |= _list_packages(list_needed(candidate, entry))
    packages |= _list_packages(filter(None, map(parse, candidate.submission.neighbours.values())))
    own = candidate.submission.own_names
    return {package for package in packages - own if not is_installed(package)}


def is_installed(package: str) -> bool:
    """Whether a confined submission can import the package. It cannot read an editable install."""
    if package in sys.stdlib_module_names or package == "__main__":
        return True
    if not (spec := find_spec(package)):
        return False
    if sys.platform != "linux":  # nothing is confined there
        return True
    from harness.confinement.filesystem import libraries

    places = map(Path, spec.submodule_search_locations or [spec.origin or ""])
    return any(place.resolve().is_relative_to(folder) for place in places for folder in libraries())


def _list_packages(trees: Iterable[ast.AST]) -> set[str]:
    """The top-level names of all that they import."""
    modules: list[str] = []
    for node in (node for tree in trees for node in ast.walk(tree)):
        match node:
            case ast.Import():
                modules += (alias.name for alias in node.names)
            case ast.ImportFrom(module=str(module), level=0):
                modules.append(module)
    return {module.partition(".")[0] for module in modules}
