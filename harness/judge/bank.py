"""A bank: a problem's cases, with what each should give. Built once, and cached."""

import functools
import importlib.util
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct

from harness.cache import cached
from harness.cases.case import Case
from harness.cases.values import Array, leaves
from harness.judge.expected import Expected
from harness.judge.oracle import Oracle
from harness.spec.problem import Problem

CASE = msgspec.msgpack.Decoder(Case)


class Entry(Struct, frozen=True):
    group: str
    raw: Raw  # the case, encoded as the worker gets it
    expected: Expected
    size: int  # elements in and out
    check: str | None = None
    choices: list[Any] | None = None  # for Hypothesis; a case written out has none

    @property
    def case(self) -> Case:
        return CASE.decode(self.raw)

    def runs_on(self, device: str) -> bool:
        """A check needs values, which `meta` lacks, and `mps` has no float64."""
        if device != "mps":
            return not (self.check and device == "meta")
        values = [*self.case.inputs.values(), *(w.form for w in self.expected.wants if w)]
        arrays = (leaf for v in values for _, leaf in leaves(v) if isinstance(leaf, Array))
        return all(array.ndarray or array.dtype != "float64" for array in arrays)


class GroupInfo(Struct, frozen=True):
    weight: float
    hidden: bool
    of_values: bool  # whether passing it shows a real answer; the others count only after one


class Bank(Struct, frozen=True):
    entries: list[Entry]  # smallest first
    groups: dict[str, GroupInfo]
    ties: int = 0  # cases dropped because rounding could flip them
    unsteady: int = 0  # cases dropped because the reference's own float32 run fails them


def bank_for(problem: Problem, seed: int, oracle: Oracle) -> Bank:
    def build() -> Bank:
        from harness.judge.building import build_bank

        return build_bank(problem, seed, oracle)

    return cached("banks", bank_key(problem, seed), Bank, build, oracle.files_read)


def bank_key(problem: Problem, seed: int) -> list[Any]:
    """All that a bank depends on, beside the harness's code and what the reference reads."""
    versions = [_installed(library) for library in ("hypothesis", "numpy", "torch")]
    files = [(str(path), _content(path)) for path in files_of(problem)]
    return [problem.id, problem.spec, str(seed), versions, files]


def files_of(problem: Problem) -> list[Path]:
    """Its reference, then the files of its custom strategies."""
    spec = msgspec.json.encode(problem.spec).decode()
    strategies = dict.fromkeys(re.findall(r'"strategy":"([^":]+\.py):', spec))
    return [Path(problem.reference_file), *(Path(problem.spec_file).parent / s for s in strategies)]


@functools.cache
def _installed(library: str) -> list[str]:
    """Its version, from its metadata's name: importing it, or `importlib.metadata`, is slow."""
    found = importlib.util.find_spec(library)
    origin = Path(found.origin if found and found.origin else library)
    return [str(origin), *(p.name for p in origin.parent.parent.glob(f"{library}-*.dist-info"))]


def _content(path: Path) -> bytes | None:
    with suppress(OSError):  # building the bank will say what is missing
        return path.read_bytes()
    return None
