"""A bank: a problem's cases, with what each should give."""

import functools
from contextlib import suppress
from itertools import takewhile

from msgspec import Raw, Struct
from msgspec.structs import replace

from harness.cases.case import CASE, Case, Step
from harness.cases.values import Array, Value, list_leaves
from harness.devices import Device
from harness.oracle.cost_limit import CostLimit
from harness.oracle.expected import Expected, ExpectedValue, select_part
from harness.protocol.messages import Outcome


class BankCase(Struct, frozen=True, dict=True):
    group: str
    raw: Raw  # the case, encoded as the worker gets it
    expected: Expected
    size: int  # elements in and out
    check: str | None = None
    choices: list[int] | None = None  # what Hypothesis shrinks; an example has none
    edges: tuple[str, ...] = ()  # those that its inputs lie on
    targets: dict[str, str] = {}  # its group's
    held_out: dict[str, Value] = {}  # the inputs that only those use
    limit: CostLimit | None = None

    @property
    def is_efficiency(self) -> bool:
        """Whether it is an efficiency group's. A `largest_tensor` is a rule of an ordinary one."""
        return self.limit is not None and self.limit.measure != "largest_tensor"

    @property
    def credited_to(self) -> str:
        """The group or edge whose credit this case decides."""
        return self.edges[0] if self.edges else self.group

    @property
    def case(self) -> Case:
        return CASE.decode(self.raw)

    @functools.cached_property
    def steps(self) -> tuple[Step, ...]:
        return self.case.steps

    @functools.cached_property
    def is_reconstructed(self) -> bool:
        return any(want.reconstructed for want in self.compared)

    def prepare(self) -> None:
        """Fills the caches that comparing uses."""
        _ = self.is_reconstructed, [(want.target, want.allowance) for want in self.compared]

    @property
    def compared(self) -> list[ExpectedValue]:
        """The expected values of the steps whose results are compared."""
        return [want for want in self.expected.wants if want]

    @property
    def shown(self) -> ExpectedValue | None:
        """The last result, which is an example's output."""
        return next((want for want in reversed(self.compared) if not want.reconstructed), None)

    def complete(self, outcome: Outcome) -> Outcome:
        """The outcome with its reconstructions, as far as its results have the right form."""
        if not self.is_reconstructed:
            return outcome
        from harness.cases.alignment import has_form_of
        from harness.cases.expressions import BadInputs
        from harness.cases.judging import reconstruct

        def fits(pair: tuple[ExpectedValue | None, Value]) -> bool:
            want, got = pair
            return (
                not want
                or want.reconstructed
                or has_form_of(select_part(want, got), want.to_value())
            )

        pairs = takewhile(fits, zip(self.expected.wants, outcome.values, strict=False))
        values = [got if want else None for want, got in pairs]
        with suppress(BadInputs):  # as with an index out of range; the step then has no value
            values = reconstruct(self.case, values)
        return replace(outcome, values=values + outcome.values[len(values) :])

    def runs_on(self, device: Device) -> bool:
        """A check or a count needs values, and some cases need float64."""
        if device.has_float64 or self.case.numpy:
            return device.has_values or not (self.check or self.is_efficiency)
        parts = list_leaves([*self.case.inputs.values(), *(want.form for want in self.compared)])
        arrays = (part for part in parts if isinstance(part, Array))
        return all(array.ndarray or array.dtype != "float64" for array in arrays)


class GroupInfo(Struct, frozen=True):
    weight: float
    hidden: bool
    of_values: bool  # whether it tests real values; other groups score only if one like it passes
    is_edge: bool = False


class Bank(Struct, frozen=True):
    cases: list[BankCase]  # smallest first
    groups: dict[str, GroupInfo]
    ties: int = 0  # cases dropped because rounding could flip them
    unsteady: int = 0  # cases dropped because the reference's own float32 run fails them
    files_read: list[str] = []  # by the problem's code, while the bank was built
