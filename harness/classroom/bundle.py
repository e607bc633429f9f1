"""A course's problems, packed for a machine that cannot see this one's disk."""

import functools
import json
import os
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

from harness.cache import digest, stamp_files
from harness.errors import ProblemError, UsageError
from harness.service.grader import Grader
from harness.service.problem_grader import ProblemGrader
from harness.spec.course import SETTINGS_FILE, list_course_trees, list_problem_files
from harness.spec.problem import Problem
from harness.spec.reference import reference_source

# The cases, the expected values and the verdicts depend on these.
LIBRARIES = ("hypothesis", "numpy", "torch")


def collect_course_files(grader: Grader, names: Iterable[str]) -> dict[str, bytes]:
    """The files of the named problems, with those that they extend or read, by path."""
    catalogue = grader.catalogue
    parents = {summary.id: summary.extends for summary in catalogue.survey.problems}
    files: dict[str, Path] = {}
    pending = list(names)
    for name in pending:
        try:
            problem = grader.load(name).problem
            read = list_files_read(grader.load(name))
        except ProblemError:  # reported where it is graded
            continue
        pending += (part.id for part in problem.parts if part.id not in pending)
        if not problem.folder:  # it is bundled
            continue
        link, home = problem.base_id, f"problems/{problem.base_id}"
        while link and (spec := catalogue.files[link]) != catalogue.bundled.get(link):
            files[f"problems/{link}/{spec.name}"] = spec
            link = "" if parents.get(link) == link else parents.get(link) or ""
        reference, *strategies = list_problem_files(problem)
        files[f"{home}/{problem.base_id}.py"] = reference
        # Each file keeps its place relative to the one that names it.
        sent = [(file, Path(problem.spec_file)) for file in strategies]
        trees = list_course_trees(problem)
        declared = set(map(Path, [*problem.files.values(), *problem.tree.values()]))
        helpers = (file for file in read if file.resolve() not in declared)
        sent += [(file, reference) for file in helpers if any(map(file.is_relative_to, trees))]
        _add_declared_files(files, problem, home)
        for file, beside in sent:
            place = Path(os.path.normpath(f"{home}/{os.path.relpath(file, beside.parent)}"))
            if ".." in place.parts or files.setdefault(place.as_posix(), file) != file:
                raise UsageError(f"{file} cannot be sent; move it beside {beside}")
    contents = {name: path.read_bytes() for name, path in files.items() if path.is_file()}
    if dependencies := catalogue.dependencies:
        settings = f'problems = ["problems"]\ndependencies = {json.dumps(dependencies)}\n'
        contents[SETTINGS_FILE] = settings.encode()
    return contents


def _add_declared_files(files: dict[str, Path], problem: Problem, home: str) -> None:
    """They go at the top, so that problems that share a file send it once."""
    for name, path in problem.tree.items():
        if files.setdefault(f"{problem.spec.project}/{name}", Path(path)) != Path(path):
            raise UsageError(
                f"two folders are both the project `{problem.spec.project}`; rename one"
            )
    for name, path in problem.files.items():
        if problem.tree.get(name) != path and files.setdefault(name, Path(path)) != Path(path):
            files[f"{home}/{name}"] = Path(path)


def list_files_read(grader: ProblemGrader) -> list[Path]:
    """The helper modules and data that a problem's code reads, which building its bank shows."""
    if not grader.problem.folder:  # a bundled problem reads none
        return []
    own = {path.resolve() for path in list_problem_files(grader.problem)}
    paths = (Path(path) for path in grader.bank.files_read if "-packages" not in path)
    return [path for path in paths if path.is_file() and path.resolve() not in own]


def hash_problem(grader: ProblemGrader) -> str:
    """A fingerprint that is equal on any two machines that would grade the problem alike."""
    problem, trees = grader.problem, list_course_trees(grader.problem)
    read = [
        path
        for path in list_files_read(grader)
        if path.suffix == ".py" or any(map(path.is_relative_to, trees))
    ]
    own = [path.read_bytes() if path.is_file() else None for path in list_problem_files(problem)]
    stamps = stamp_files([*map(str, read), *problem.tree.values()])
    contents = sorted({_hash_file(path, stamp) for path, stamp in stamps.items()})
    parts = [(part.spec, reference_source(part)) for part in problem.parts]
    return digest([problem.id, problem.spec, own, parts, contents, list_versions()])


@functools.lru_cache(4096)
def _hash_file(path: str, stamp: object) -> str:
    """Remembered until the file changes, since a cluster's worker asks for each job."""
    return digest(Path(path).read_bytes())


@functools.cache
def list_versions() -> dict[str, str]:
    """The versions of the harness and its libraries, without a build suffix such as `+cpu`."""
    return {name: version(name).partition("+")[0] for name in ("harness-grader", *LIBRARIES)}
