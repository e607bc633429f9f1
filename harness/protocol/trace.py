"""A trace: each tensor that some code made on one case, with the line and tensors it came from."""

from typing import Annotated

from msgspec import Meta, Raw, Struct

from harness.cases.values import Array, Value
from harness.protocol.messages import MAX_FRAMES, Frame, Text

MAX_NODES = 1500
MAX_PARENTS = 8 * MAX_NODES  # over all the nodes
MAX_ELEMENTS = 800_000  # made or read, over all the nodes
NODE = "node"  # the kind of `Exact` that stands for a node in a step's result
PYTHON = "python"  # the operation of a float that a line of plain Python made

Index = Annotated[int, Meta(ge=0)]


class RunTraced(Struct, tag=True, frozen=True):
    """Asks for a trace of each case."""

    cases: list[Raw]


class Node(Struct, frozen=True, array_like=True):
    """A tensor as it was at one moment. A change in place makes a new node."""

    array: Array
    operation: Text  # such as "softmax"; empty for a tensor that the code was given
    frame: Frame | None  # the code's own line; None if the case's steps made it
    caller: Frame | None  # the outermost of its own lines, which differs inside a helper
    parents: Annotated[list[Index], Meta(max_length=MAX_NODES)]  # earlier nodes
    requires_grad: bool
    axis: int | None = None  # along which the operation ran, counted from the end
    random: bool = False
    overwrites: Index | None = None  # the first node that had this memory


class Trace(Struct, frozen=True):
    """It is empty if the code raised, or went beyond the limits above."""

    nodes: Annotated[list[Node], Meta(max_length=MAX_NODES)] = []
    results: list[Value] = []  # of the steps, with each tensor replaced by its node's index
    empty_loops: Annotated[list[Frame], Meta(max_length=MAX_FRAMES)] = []  # never entered

    def __post_init__(self) -> None:
        for index, node in enumerate(self.nodes):
            if max([*node.parents, node.overwrites or -1]) >= index or node.array.data is None:
                raise ValueError("a node has no values, or comes from a later one")
        parents = [self.nodes[parent] for node in self.nodes for parent in node.parents]
        elements = sum(node.array.size for node in (*self.nodes, *parents))
        if len(parents) > MAX_PARENTS or elements > MAX_ELEMENTS:
            raise ValueError("the trace is too large")
