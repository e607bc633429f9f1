"""A case: named inputs and a few lines of Python. This is all that a worker is told."""

from typing import Literal

from msgspec import Struct

from harness.cases.values import Value


class Step(Struct, frozen=True, array_like=True):
    code: str
    # `input` builds an argument, `do` only acts, and the other two give a value to compare.
    role: Literal["input", "do", "show", "gradients"]
    kept: bool = False  # whether later steps know its value as `result`


class Case(Struct, frozen=True, omit_defaults=True):
    steps: tuple[Step, ...]
    inputs: dict[str, Value]
    seed: int = 0
    changes: tuple[str, ...] = ()
    forbids: tuple[str, ...] = ()
    largest_tensor: int | None = None
    room: int = 2**22  # elements that it may send back; beyond that, shapes alone
