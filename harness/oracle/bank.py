"""A bank: a problem's cases, with what each should give."""

from msgspec import Raw, Struct

from harness.cases.case import CASE, Case
from harness.cases.values import Array, leaves
from harness.devices import Device
from harness.oracle.expected import Expected


class BankCase(Struct, frozen=True):
    group: str
    raw: Raw  # the case, encoded as the worker gets it
    expected: Expected
    size: int  # elements in and out
    check: str | None = None
    choices: list[int] | None = None  # what Hypothesis shrinks; an example has none

    @property
    def case(self) -> Case:
        return CASE.decode(self.raw)

    def runs_on(self, device: Device) -> bool:
        """A check needs values, and some cases need float64."""
        if device.has_float64:
            return device.has_values or not self.check
        values = [*self.case.inputs.values(), *(w.form for w in self.expected.wants if w)]
        arrays = (leaf for v in values for _, leaf in leaves(v) if isinstance(leaf, Array))
        return all(array.ndarray or array.dtype != "float64" for array in arrays)


class GroupInfo(Struct, frozen=True):
    weight: float
    hidden: bool
    of_values: bool  # whether passing it shows a real answer; the others count only after one


class Bank(Struct, frozen=True):
    cases: list[BankCase]  # smallest first
    groups: dict[str, GroupInfo]
    ties: int = 0  # cases dropped because rounding could flip them
    unsteady: int = 0  # cases dropped because the reference's own float32 run fails them
    files_read: list[str] = []  # by the problem's code, while the bank was built
