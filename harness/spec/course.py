"""Where a course keeps a problem's files."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from harness.spec.problem import Problem

SETTINGS_FILE = "harness.toml"


def list_problem_files(problem: Problem) -> list[Path]:
    """Its reference, then the files of its custom strategies."""
    strategies = dict.fromkeys(_find_strategy_files(msgspec.to_builtins(problem.spec)))
    return [Path(problem.reference_file), *(Path(problem.spec_file).parent / s for s in strategies)]


def list_course_trees(problem: Problem) -> list[Path]:
    """The folders in which a problem's own code may read helper modules and data."""
    trees = [Path(problem.reference_file).parent, Path(problem.spec_file).parent]
    if problem.folder:
        folder = Path(problem.folder)
        trees += [folder, *(tree.parent for tree in list_reference_trees(folder)[1:])]
        trees += [folder.parent] if (folder.parent / SETTINGS_FILE).is_file() else []
    return list(dict.fromkeys(trees))


def list_reference_trees(folder: Path) -> list[Path]:
    """References lie beside their specs, or in a `reference` tree beside `problems`."""
    holders = [place for place in (folder, *folder.parents) if place.name == "problems"]
    return [folder, *(holder.with_name("reference") for holder in holders[:1])]


def _find_strategy_files(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        if isinstance(strategy := data.get("strategy"), str) and ".py:" in strategy:
            yield strategy.rpartition(":")[0]
        data = list(data.values())
    for item in data if isinstance(data, list | tuple) else ():
        if isinstance(item, dict | list | tuple):
            yield from _find_strategy_files(item)
