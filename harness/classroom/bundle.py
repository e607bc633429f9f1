"""A course's problems, packed for a machine that cannot see this one's disk."""

import functools
import os
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

from harness.cache import digest
from harness.errors import ProblemError, UsageError
from harness.judge.bank import files_of
from harness.places import bundled
from harness.spec.catalogue import Catalogue
from harness.spec.problem import Problem

# The cases, the expected values and the verdicts depend on these.
LIBRARIES = ("hypothesis", "numpy", "torch")


def course_files(catalogue: Catalogue, names: Iterable[str]) -> dict[str, bytes]:
    """A folder of problems that holds these, and what they extend, unless that is bundled."""
    parents = {summary.id: summary.extends for summary in catalogue.survey.problems}
    files: dict[str, Path] = {}
    for name in names:
        try:
            problem = catalogue.load(name)
        except ProblemError:  # reported where it is graded
            continue
        folder = Path(problem.spec_file).parent
        link: str | None = problem.base_id
        while link and not (spec := catalogue.files[link]).is_relative_to(bundled("problems")):
            files[f"problems/{link}/{spec.name}"] = spec
            link = parents.get(link)
        if folder.is_relative_to(bundled("problems")):
            continue
        reference, *strategies = files_of(problem)
        files[f"problems/{problem.base_id}/{problem.base_id}.py"] = reference
        for file in strategies:
            place = os.path.normpath(f"problems/{problem.base_id}/{os.path.relpath(file, folder)}")
            if place.startswith(".."):
                raise UsageError(f"{file} cannot be sent; move it beside {problem.spec_file}")
            files[Path(place).as_posix()] = file
    return {name: path.read_bytes() for name, path in files.items() if path.is_file()}


def fingerprint(problem: Problem) -> str:
    """The same on any two machines that would grade it alike."""
    contents = [path.read_bytes() if path.is_file() else None for path in files_of(problem)]
    return digest([problem.id, problem.spec, contents, versions()])


@functools.cache
def versions() -> dict[str, str]:
    """Without the `+cpu` that tells builds apart."""
    return {name: version(name).partition("+")[0] for name in ("harness-grader", *LIBRARIES)}
