"""A case: named inputs and a few lines of Python."""

import ast
from collections.abc import Iterator
from typing import Literal

from msgspec import Raw, Struct, msgpack
from msgspec.structs import replace

from harness.cases.values import Value

Role = Literal["input", "do", "show", "gradients", "by"]


class Step(Struct, frozen=True, array_like=True):
    code: str
    # `input` builds an argument, `do` only acts, and the others give a value to compare. That
    # of `by` is worked out from the earlier ones, outside the worker.
    role: Role
    kept: bool = False  # whether later steps know its value as `result`
    up_to: tuple[str, ...] = ()  # the ways in which right values may differ


class Case(Struct, frozen=True, omit_defaults=True):
    steps: tuple[Step, ...]
    inputs: dict[str, Value]
    seed: int = 0
    changes: tuple[str, ...] = ()
    forbids: tuple[str, ...] = ()
    largest_tensor: int | None = None
    max_loops: int | None = None  # in an efficiency group: when a loop is stopped
    timed: bool = False  # whether the host is timing it
    room: int = 2**22  # elements that a worker may send back; beyond that it sends only shapes
    numpy: bool = False  # whether its inputs' arrays are NumPy's, and not tensors
    opaque: tuple[str, ...] = ()  # the classes whose instances are not compared
    held_out: dict[str, Value] = {}  # the inputs that only its targets use

    @property
    def is_counted(self) -> bool:
        """Whether the worker returns what it cost."""
        return bool(self.max_loops or self.largest_tensor)

    def encode(self) -> Raw:
        """As a worker gets it, which is without what is held out."""
        return Raw(msgpack.encode(replace(self, held_out={})))


CASE = msgpack.Decoder(Case)


def find_bare_expressions(node: ast.AST) -> Iterator[ast.Expr]:
    """The expression statements in a node, including loops and branches but not definitions."""
    if isinstance(node, ast.Expr):
        yield node
    elif not isinstance(node, ast.FunctionDef | ast.ClassDef | ast.expr):
        for child in ast.iter_child_nodes(node):
            yield from find_bare_expressions(child)
