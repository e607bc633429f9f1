"""What the host and a worker say to each other. Nothing that a worker says is trusted."""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from harness.cases.values import Value
from harness.devices import Device
from harness.protocol.conditions import MAX_READINGS, Reading
from harness.spec.model import Measure
from harness.submission.model import Submission

MAX_TEXT = 2000
MAX_FRAMES = 12
MAX_SKIPPED = 1  # scratch statements that are skipped singly; one more, and all of them are
MAIN_FILE = "__submission__.py"
KERNEL_FAULT = "KernelFault"  # among a run error's types, if a kernel misused memory
Text = Annotated[str, Meta(max_length=MAX_TEXT)]


class Confine(Struct, tag=True, frozen=True):
    """The first request, answered before any of the learner's code runs."""

    device: Device
    memory_mb: int
    cpu_seconds: int
    private: list[str]
    user: int | None = None
    gpu: str | None = None  # the one to use, as `CUDA_VISIBLE_DEVICES` names it
    data: dict[str, str] = {}  # files to read: where each lies, by its path in the scratch folder
    processes: int = 0  # how many it may start
    kernels: bool = False  # whether it is to run Triton's kernels
    compiles: bool = False  # whether it may run the programs that compile those for a GPU


class Confinement(Struct, frozen=True):
    """What is in force, as found by trying it."""

    files: bool = False
    system_calls: bool = False
    limits: bool = False
    gaps: list[str] = []
    device_fault: str | None = None

    @property
    def confined(self) -> bool:
        return self.files and self.system_calls


class Part(Struct, frozen=True):
    """An entry of an earlier problem, on which this one builds."""

    name: str
    module: str  # under which references import it
    kind: str
    methods: list[str]


class Load(Struct, tag=True, frozen=True):
    submission: Submission
    entries: list[str]  # the names in the steps
    defined_as: str  # the first one's name in the submission
    kind: str
    forbids: list[str]  # everything that any case bans
    parts: list[Part] = []  # the steps may use the submission's own, unless ...
    stubbed: bool = False  # ... they are to be replaced by calls of the staff's
    # The scratch statements that were slow or fatal, by index, with None where the culprit is not
    # known. The host adds to it, so that a grade's later workers do not wait for them again.
    skipped: list[int | None] = []
    # For how long each outcome says which way one of the code's conditions went.
    watch: Literal["never", "until explored", "always"] = "never"
    # Files that may not import as they are, each with the stubbed parts that it should define.
    salvaged: dict[str, list[str]] = {}
    kernels: bool = False  # whether its results must come from Triton's kernels

    @property
    def skips_all(self) -> bool:
        return len(self.skipped) > MAX_SKIPPED or None in self.skipped


class LoadProgress(Struct, frozen=True, array_like=True):
    """Sent while loading, before each scratch statement and when needed ones follow it."""

    scratch: int | None  # the statement's index, or None for needed statements


class Run(Struct, tag=True, frozen=True):
    cases: list[Raw]
    own_names: bool = False  # whether the steps may use all that the submission defines


class Frame(Struct, frozen=True):
    file: Text
    line: int
    function: Text


class RunError(Struct, frozen=True):
    kind: Literal["raised", "forbidden", "timeout", "memory", "crash", "missing"]
    message: Text
    types: Annotated[list[Text], Meta(max_length=32)] = []  # the exception's, most exact first
    frames: Annotated[list[Frame], Meta(max_length=MAX_FRAMES)] = []
    deliberate: bool = False  # whether it came from a `raise` in the code's own lines
    needs_values: bool = False  # it read a tensor on the meta device
    missing: Text = ""  # what a step looked for in vain, such as "`W_q` has no `bias`"

    @property
    def fatal(self) -> bool:
        """Whether the worker is no use afterwards."""
        return self.kind in ("timeout", "memory", "crash")


class Count(Struct, frozen=True, array_like=True):
    """One measure of a case's cost, and what is most to blame for it."""

    amount: Annotated[int, Meta(ge=0, le=2**62)]
    frames: Annotated[list[Frame], Meta(max_length=MAX_FRAMES)] = []
    operation: Annotated[str, Meta(max_length=100)] = ""  # that looped, or made the array ...
    shape: Annotated[tuple[int, ...], Meta(max_length=32)] = ()  # ... of this shape


class Cost(Struct, frozen=True):
    loops: Count = Count(0)
    lines: Count = Count(0)
    operations: Count = Count(0)
    arithmetic: Count = Count(0)
    memory: Count = Count(0)  # in bytes
    largest_tensor: Count = Count(0)  # in elements
    stopped: bool = False  # a loop went past the case's `max_loops`, so the case has no results

    def get(self, measure: Measure) -> Count:
        count: Count = getattr(self, measure)
        return count


class Outcome(Struct, frozen=True, omit_defaults=True):
    """One case, or the loading of the submission."""

    values: list[Value] = []  # one for each step that finished
    run_error: RunError | None = None
    changed: list[Text] = []  # inputs that came back different
    notes: Annotated[list[Text], Meta(max_length=64)] = []
    readings: Annotated[list[Reading], Meta(max_length=MAX_READINGS)] = []
    evaluations: Annotated[int, Meta(ge=0)] = 0  # of its conditions, which shows how much it looped
    cost: Cost | None = None
    seconds: float = 0  # that a timed case's steps took, by the worker's own clock

    @property
    def fatal(self) -> bool:
        return self.run_error is not None and self.run_error.fatal
