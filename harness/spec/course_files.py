"""Finds the data files and the starter tree that a spec names."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath, PureWindowsPath

from msgspec.structs import replace

from harness.spec.course import list_course_trees, list_values
from harness.spec.problem import Problem

MAX_DATA_MB = 200  # of a problem's data files, and again of its starter tree
MAX_TREE_FILES = 1000
WHERE = "beside the spec, or in the course's folder"


def is_plain_path(path: str) -> bool:
    """Whether it stays inside the folder that it starts from, on any system."""
    return not (
        PureWindowsPath(path).anchor or "\\" in path or {"", ".", ".."} & {*path.split("/")}
    )


def locate_files(problem: Problem) -> Problem:
    """The problem with its `files` and its `tree`. It may name nothing outside its course."""
    spec = problem.spec
    arrays = list_values(problem, "npy")
    if not (spec.data or spec.project or arrays):
        return problem
    folders = [Path(problem.spec_file).parent, *list_course_trees(problem)]
    allowed = [folder.resolve() for folder in folders]
    faults: list[tuple[tuple[str | int, ...], str]] = []

    def is_inside(path: Path) -> bool:
        return any(map(path.resolve().is_relative_to, allowed))

    tree: dict[str, Path] = {}
    if spec.project:
        if root := next((f / spec.project for f in folders if (f / spec.project).is_dir()), None):
            tree = dict(_list_tree(root))
            folders.insert(0, root)
        else:
            faults.append((("project",), f"there is no such folder {WHERE}"))
    for index, pattern in enumerate(spec.provided if tree else []):
        if not select_provided([pattern], list(tree)):
            faults.append((("provided", index), f"nothing in {spec.project} matches this"))
    files: dict[str, Path] = {}
    for name in (*spec.data, *arrays):
        keys = ("data", spec.data.index(name)) if name in spec.data else ("arguments",)
        if found := next((f / name for f in folders if (f / name).is_file()), None):
            files[name] = found
        else:
            faults.append((keys, f"there is no such file as {name} {WHERE}"))
        if name in arrays and (name in spec.data or found in tree.values()):
            text = f"{name} is a private input, and students would get it; keep it out of"
            faults.append((keys, f"{text} `data` and `project`"))
    for key, paths in (("data", files.values()), ("project", tree.values())):
        for path in (path for path in paths if not is_inside(path)):
            faults.append(
                ((key,), f"{path} is a link out of the course's folder; copy the file in")
            )
        if sum(path.stat().st_size for path in paths) > MAX_DATA_MB * 2**20:
            faults.append(((key,), f"these files are over the limit of {MAX_DATA_MB} MB"))
    if len(tree) > MAX_TREE_FILES:
        faults.append((("project",), f"it holds over the limit of {MAX_TREE_FILES:,} files"))
    if secrets := {Path(problem.reference_file), Path(problem.spec_file)} & {*tree.values()}:
        faults.append((("project",), f"students get this folder; move {min(secrets)} out of it"))
    problem.refuse(faults)
    return replace(
        problem, files=_resolve(files), project=str(folders[0]) if tree else "", tree=_resolve(tree)
    )


def select_provided(patterns: list[str], paths: list[str]) -> list[str]:
    """A pattern is a file, a folder, or either with `*` in it."""

    def matches(path: PurePosixPath) -> bool:
        return any(each.match(f"/{p}") for each in (path, *path.parents) for p in patterns)

    return [path for path in paths if matches(PurePosixPath("/", path))]


def _list_tree(root: Path) -> Iterator[tuple[str, Path]]:
    """Without what tools leave behind: hidden files, and compiled ones."""
    for parent, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__pycache__")))
        for path in (Path(parent, name) for name in sorted(names) if not name.startswith(".")):
            if path.is_file():
                yield path.relative_to(root).as_posix(), path


def _resolve(paths: dict[str, Path]) -> dict[str, str]:
    return {name: str(path.resolve()) for name, path in paths.items()}
