"""What the host and an oracle say to each other."""

from msgspec import Raw, Struct

from harness.cases.values import Value
from harness.protocol.messages import Confine, RunError
from harness.spec.model import Tolerance

ANY_VALUES = "<any values>"  # in place of a check's name: types and shapes alone are judged


class Enter(Struct, tag=True):
    """The first request, answered before any of the problem's code runs."""

    confine: Confine
    readable: list[str]


class Open(Struct, tag=True):
    source: str
    file: str
    entries: list[str]
    roots: list[str]  # the folders that it may import from
    parts: dict[str, str]  # the source of each problem that it builds on, by its module's name
    formulas: list[str] = []  # a Triton problem's; the first takes the place of its solution
    kernels: bool = False  # whether its kernels are to run instead


class Derive(Struct, tag=True):
    """Asks what the definition `name` gives. Without a tolerance, only types and shapes."""

    name: str
    cases: list[tuple[Raw, Tolerance | None]]
    as_written: bool = False  # target the float32 run, since a mistake may be in its rounding


class TraceRight(Struct, tag=True):
    """Asks for a trace of the case by each of the definitions."""

    names: list[str]
    case: Raw


class CountCost(Struct, tag=True):
    """Asks for the reference's outcome on the case, with what it cost."""

    case: Raw


class Check(Struct, tag=True):
    """Each check's name, its case, and what that gave: None for the reference's own results."""

    results: list[tuple[str, Raw, list[Value] | None]]


class OracleReply(Struct):
    objection: str | None = None
    fault: RunError | None = None


class Draw(Struct, tag=True):
    """Values from an author's own Hypothesis strategy."""

    file: str
    function: str
    arguments: dict[str, Value]
    seed: int
    tries: int
    wide: bool  # whether float64 stays as it is


class DrawReply(Struct):
    values: list[Value] = []
    needs: list[str] = []  # the arguments to ask again with
    fault: str | None = None
