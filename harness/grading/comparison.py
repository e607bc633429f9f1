"""How one case's outcome compares with what was expected."""

import math
from typing import Literal, NamedTuple

from msgspec import Struct

from harness.cases.values import Numbers
from harness.protocol.messages import RunError

Kind = Literal[
    "pass",
    "error",  # the run raised, hung, crashed or broke a ban
    "exception",  # a required exception is missing, or is of another type
    "none",  # a result is None
    "type",
    "shape",
    "dtype",
    "device",
    "values",
    "changed",  # an input was changed in place
    "check",  # the problem's own check objects
    "cost",  # the results are right, but a count is over its limit
]


class Elements(NamedTuple):
    """The submission's tensor, what it should be, and how far from that it may be."""

    got: Numbers
    target: Numbers
    allowance: Numbers


class _Finding(Struct, frozen=True):
    kind: Kind = "pass"
    text: str = ""  # for a result, what follows its name: "has shape (2,); it should …"


class Comparison(_Finding, frozen=True, kw_only=True):
    step: int | None = None
    path: str = ""  # within the step's result, such as `[1][0]`
    excess: float = math.inf  # the worst error as a multiple of its allowance
    run_error: RunError | None = None
    elements: Elements | None = None  # for wrong values or a wrong shape

    @property
    def passed(self) -> bool:
        return self.kind == "pass"
