"""A course's settings, and where it keeps a problem's files."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from harness.errors import UsageError
from harness.spec.problem import Problem

SETTINGS_FILE = "harness.toml"
SETTINGS_EXAMPLE = 'problems = ["problems"] and, if it needs any, dependencies = ["regex"]'


class Settings(msgspec.Struct, forbid_unknown_fields=True):
    problems: list[str]  # folders
    dependencies: list[str] = []  # the packages that answers may import, as pip names them


def read_settings(path: Path) -> Settings:
    import tomllib

    try:
        return msgspec.convert(tomllib.loads(path.read_text("utf-8-sig")), Settings)
    except msgspec.ValidationError as error:
        raise UsageError(f"{path}: {error}; it should hold {SETTINGS_EXAMPLE}") from None
    except ValueError as error:
        raise UsageError(f"{path}: {error}") from None


def list_problem_files(problem: Problem) -> list[Path]:
    """Its reference, then the files of its custom strategies."""
    named = (each for each in list_values(problem, "strategy") if ".py:" in each)
    strategies = dict.fromkeys(strategy.rpartition(":")[0] for strategy in named)
    return [Path(problem.reference_file), *(Path(problem.spec_file).parent / s for s in strategies)]


def list_course_trees(problem: Problem) -> list[Path]:
    """The folders in which a problem's own code may read helper modules and data."""
    trees = [Path(problem.reference_file).parent, Path(problem.spec_file).parent]
    trees += (Path(part.reference_file).parent for part in problem.parts)
    if problem.folder:
        folder = Path(problem.folder)
        trees += [folder, *(tree.parent for tree in list_reference_trees(folder)[1:])]
        trees += [folder.parent] if (folder.parent / SETTINGS_FILE).is_file() else []
    return list(dict.fromkeys(trees))


def list_import_roots(problem: Problem) -> list[Path]:
    """Where a reference finds its modules: beside it, and then in the starter tree."""
    tops = (name.rpartition("/")[0] for name in problem.tree if name.endswith("/__init__.py"))
    holders = {top.rpartition("/")[0] for top in tops}  # such as `src`
    inner = sorted(each for each in holders if each and f"{each}/__init__.py" not in problem.tree)
    roots = [Path(problem.project, each) for each in ("", *inner)] if problem.project else []
    others = (root for part in problem.parts for root in list_import_roots(part))
    return list(dict.fromkeys([Path(problem.reference_file).parent, *roots, *others]))


def list_reference_trees(folder: Path) -> list[Path]:
    """References lie beside their specs, or in a `reference` tree beside `problems`."""
    holders = [place for place in (folder, *folder.parents) if place.name == "problems"]
    return [folder, *(holder.with_name("reference") for holder in holders[:1])]


def list_values(problem: Problem, key: str) -> list[str]:
    """The texts that inputs have under this key, at any depth and in any group."""
    changes = [group.inputs for group in problem.spec.groups.values()]
    return list(dict.fromkeys(_find(msgspec.to_builtins([problem.spec.arguments, changes]), key)))


def _find(data: object, key: str) -> Iterator[str]:
    if isinstance(data, dict):
        if isinstance(text := data.get(key), str):
            yield text
        data = list(data.values())
    for item in data if isinstance(data, list | tuple) else ():
        if isinstance(item, dict | list | tuple):
            yield from _find(item, key)
