"""Reads an answer's definition, to spot repeats and missing packages. Nothing here runs it."""

import ast
import re
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

from harness.cache import digest
from harness.classroom.answers import Answer
from harness.grading.result import Result
from harness.runner.dependencies import find_needed
from harness.runner.syntax import parse
from harness.runner.usage import Usage


def hash_definition(answer: Answer, entry: str) -> str:
    """Equal for two files that differ only in comments, layout, and code that the entry skips."""
    if answer.submission is None or entry not in answer.contents.names:
        return answer.file
    unparsed = [source for source in _list_sources(answer) if not parse(source)]
    try:
        needed = [ast.dump(statement) for statement in _list_needed(answer, entry)]
        return digest([needed, unparsed, answer.submission.neighbours])
    except RecursionError:
        return answer.file


def find_missing_packages(answer: Answer, entry: str, result: Result) -> set[str]:
    """The packages that this machine lacks, and whose absence could be why the answer failed."""
    if answer.submission is None or result.verdict not in ("error", "not-found"):
        return set()
    # A script also fails on an import that it does not need, if that comes before the answer.
    lines = result.failure.traceback if result.failure else []
    mentioned = {word for line in lines for word in re.findall(r"\w+", line.text)}
    packages = mentioned & _list_packages(_parse_answer(answer))
    packages |= _list_packages(_list_needed(answer, entry))
    packages |= _list_packages(filter(None, map(parse, answer.submission.neighbours.values())))
    own = {PurePosixPath(path.partition("/")[0]).stem for path in answer.submission.neighbours}
    return {package for package in packages - own if not is_installed(package)}


def is_installed(package: str) -> bool:
    """Where a confined submission may read it, which an editable install is not."""
    if package in sys.stdlib_module_names or package == "__main__":
        return True
    if not (spec := find_spec(package)):
        return False
    if sys.platform != "linux":  # nothing is confined there
        return True
    from harness.runner.filesystem import libraries

    places = [
        Path(place).resolve() for place in spec.submodule_search_locations or [spec.origin or ""]
    ]
    return any(place.is_relative_to(folder) for place in places for folder in libraries())


def _list_needed(answer: Answer, entry: str) -> list[ast.stmt]:
    assert answer.submission
    statements, contents = _parse_answer(answer), answer.contents
    name = entry if entry in contents.names else next(iter(contents.definitions), entry)
    needed = find_needed([*map(Usage, statements)], name, answer.submission.neighbours)
    return [statements[index] for index in sorted(needed)]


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


def _list_sources(answer: Answer) -> list[str | bytes]:
    assert answer.submission
    script = answer.submission.source
    return [*answer.submission.cells.values()] if script is None else [script]


def _parse_answer(answer: Answer) -> list[ast.stmt]:
    trees = map(parse, _list_sources(answer))
    return [statement for tree in trees if tree for statement in tree.body]
