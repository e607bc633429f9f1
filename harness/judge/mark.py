"""How one case went."""

import math
from typing import Literal

from msgspec import Struct

from harness.cases.values import Numbers
from harness.runner.messages import Trouble

Kind = Literal[
    "pass", "trouble", "exception", "type", "shape", "dtype", "device", "values", "changed", "check"
]


class Mark(Struct, frozen=True):
    kind: Kind = "pass"
    text: str = ""  # for a result, what follows its name: "has shape (2,); it should …"
    step: int | None = None
    path: str = ""  # within the step's result
    excess: float = math.inf  # the worst error as a share of its allowance
    trouble: Trouble | None = None
    got: Numbers | None = None
    centre: Numbers | None = None
    slack: Numbers | None = None

    @property
    def passed(self) -> bool:
        return self.kind == "pass"
