"""A problem's bank is built once, and then read from the cache."""

import functools
import importlib.util
import os
from pathlib import Path

from harness.cache import cached
from harness.log import log
from harness.oracle.bank import Bank
from harness.oracle.client import Oracle
from harness.spec.course import list_problem_files
from harness.spec.problem import Problem
from harness.spec.reference import reference_source


def load_bank(problem: Problem, seed: int, oracle: Oracle) -> Bank:
    def build() -> Bank:
        from harness.oracle.bank_builder import build_bank

        log("info", "building the cases of %s", problem.id)
        return build_bank(problem, seed, oracle)

    # The cache adds the harness's own code to this key, and whatever the reference reads.
    versions = [_find_version(library) for library in ("hypothesis", "numpy", "torch")]
    files = [(str(p), p.is_file() and p.read_bytes()) for p in list_problem_files(problem)]
    files += [(part.id, reference_source(part).encode()) for part in problem.parts]
    key = [problem.id, problem.spec, str(seed), versions, files, problem.files, problem.project]
    return cached("banks", key, Bank, build, oracle.files_read)


@functools.cache
def _find_version(library: str) -> list[str]:
    """From its metadata's name: importing the library, or `importlib.metadata`, is slow."""
    found = importlib.util.find_spec(library)
    origin = Path(found.origin if found and found.origin else library)
    names = os.listdir(origin.parent.parent)
    return [str(origin), *(name for name in names if name.startswith(f"{library}-"))]
