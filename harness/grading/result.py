"""The result of a grade. The terminal, JSON and HTML are all rendered from this."""

import math
from typing import Literal

from msgspec import Struct

Verdict = Literal[
    "pass", "wrong-answer", "error", "timeout", "memory-limit", "forbidden", "not-found",
    "inefficient",
]  # fmt: skip
NOISY = 2  # a spread of timings wider than this factor gets a remark


class GroupResult(Struct, frozen=True):
    name: str
    passed: bool
    cases: int
    failed: int  # among those that ran: a timeout or a crash ends its group
    weight: float
    hidden: bool


class CostResult(Struct, frozen=True):
    """What an efficiency group counted, on the case that came nearest to its limit."""

    group: str
    measure: str
    count: int | None  # None if a loop ran so long that it was stopped
    reference: int
    limit: int
    sizes: dict[str, int]

    @property
    def share(self) -> float:
        """Of the limit."""
        return math.inf if self.count is None else self.count / max(self.limit, 1)

    def describe(self) -> str:
        amounts = (self.count or 0, self.reference, self.limit)
        count, reference, limit = (format_amount(self.measure, each) for each in amounts)
        name = {"loops": "longest loop", "memory": "peak"}.get(self.measure, self.measure)
        count = "not counted" if self.count is None else count
        return f"{name} {count} (reference {reference}, limit {limit})"


class Timing(Struct, frozen=True):
    """An answer's quickest call beside the reference's, on the same large inputs."""

    not_timed: str | None = None  # why there is no ratio
    ratio: float | None = None
    low: float | None = None  # the least and the greatest of the rounds' ratios
    high: float | None = None
    seconds: float | None = None
    reference_seconds: float | None = None
    overhead_seconds: float | None = None  # of carrying inputs and results; it has been taken off
    calls: int = 0
    sizes: dict[str, int] = {}

    def describe(self) -> str:
        if self.not_timed:
            return f"Not timed. {self.not_timed}"
        ratio, low, high = (_format_figure(each) for each in (self.ratio, self.low, self.high))
        times = (self.seconds, self.reference_seconds, self.overhead_seconds)
        own, reference, overhead = (_format_figure(1000 * (each or 0)) for each in times)
        sizes = f", with {format_sizes(self.sizes)}" * bool(self.sizes)
        text = (
            f"{ratio} times the reference's: {own} ms against {reference} ms{sizes}.\n"
            f"Rounds gave from {low} to {high} times, over {self.calls} paired calls."
        )
        if (self.overhead_seconds or 0) > max(self.seconds or 0, self.reference_seconds or 0):
            text += f" This is rough, since moving the data takes longer: {overhead} ms."
        elif (self.high or 0) > NOISY * (self.low or 0):
            text += " The machine may be busy."
        return text


def _format_figure(number: float | None) -> str:
    return f"{float(f'{number:.2g}'):,g}"


def format_amount(measure: str, amount: int) -> str:
    if measure != "memory":
        return f"{amount:,}"
    unit, size = ("MB", 2**20) if amount >= 2**20 else ("kB", 2**10)
    return f"{amount / size:,.1f} {unit}"


def format_sizes(sizes: dict[str, int]) -> str:
    return ", ".join(f"{name} = {size:,}" for name, size in sizes.items())


class TracebackLine(Struct, frozen=True):
    """One of the learner's own lines in a traceback."""

    file: str
    line: int
    function: str
    text: str


class Suspect(TracebackLine, frozen=True):
    """The line at which the learner's values first leave those of every right solution."""

    reason: str


class Mismatch(Struct, frozen=True):
    """The worst element, and those around it."""

    index: list[int]
    error: str
    allowed: str  # what rounding could explain; "0" for an exact result
    columns: list[int]  # along the last axis, in the worst element's row
    expected: list[str]  # with enough digits to show the difference
    yours: list[str]
    # A window on the last two axes, for heat maps. None stands for NaN or infinity.
    corner: tuple[int, int]
    expected_grid: list[list[float | None]]
    yours_grid: list[list[float | None]]


class Failure(Struct, frozen=True):
    message: str
    call: str | None = None  # Python that fails when pasted after the submission
    earlier_calls: int = 0  # how many calls in it only prepare the failure
    mismatch: Mismatch | None = None
    traceback: list[TracebackLine] = []


class OtherFailure(Struct, frozen=True):
    """A way of failing that differs from the one that is shown in full."""

    group: str
    message: str
    mistake: str | None = None
    line: TracebackLine | None = None  # where it raised, if it did


class Explanation(Struct, frozen=True):
    """The fields of a result that explain a failure to the learner."""

    failure: Failure | None = None
    mistake: str | None = None
    known_mistake: str | None = None
    printed: str = ""
    suspect: Suspect | None = None
    other_failures: list[OtherFailure] = []


class Result(Struct, frozen=True):
    problem: str | None  # None when the file names no problem
    verdict: Verdict
    score: float = 0.0
    mistake: str | None = None  # the diagnosis, in words
    known_mistake: str | None = None  # its name, when it is one of the problem's own
    file: str = ""
    device: str = "cpu"
    groups: list[GroupResult] = []
    failure: Failure | None = None
    printed: str = ""
    notes: list[str] = []
    margin: float | None = None  # the largest error as a share of its allowance, if finite
    problem_folder: str | None = None  # the course or pack that judged it; None if bundled
    suspect: Suspect | None = None
    other_failures: list[OtherFailure] = []
    staff_parts: list[str] = []  # the earlier parts whose staff's versions raised the score
    costs: list[CostResult] = []
    timing: Timing | None = None  # only on request

    @property
    def passed(self) -> bool:
        return self.verdict == "pass"
