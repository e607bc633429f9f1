"""An answer as a graph of operations, each pointing at the values that flow into it."""

from collections.abc import Callable, Iterable
from operator import attrgetter

from harness.classroom.answers import Place

NOWHERE: Place = ("", 0)
# The names of one operation, in Python's syntax and in torch. The first stands for all.
SYNONYMS = {
    name: names[0]
    for line in (
        "add Add", "sub Sub subtract", "mul Mult multiply", "div Div divide true_divide",
        "pow Pow power", "neg USub negative", "floor_divide FloorDiv", "remainder Mod",
        "matmul MatMult bmm mm mv dot", "cat concat concatenate", "clamp clip", "abs absolute",
        "not Not Invert logical_not", "and And BitAnd logical_and",
        "or Or BitOr logical_or", "eq Eq", "ne NotEq", "lt Lt less", "le LtE less_equal",
        "gt Gt greater", "ge GtE greater_equal",
        "zeros zeros_like new_zeros", "ones ones_like new_ones", "full full_like new_full",
        "empty empty_like new_empty", "rand rand_like", "randn randn_like", "reshape view",
    )
    for names in [line.split()]
    for name in names
}  # fmt: skip


class Node:
    """An operation or, with no operands, an input or a constant."""

    __match_args__ = ("label",)
    __slots__ = ("depth", "keywords", "label", "operands", "place", "value")

    def __init__(
        self,
        label: str,
        *operands: "Node",
        value: object = None,  # of a constant; or the place of an argument
        keywords: tuple[str | None, ...] = (),  # those of the last operands
        place: Place = NOWHERE,
    ) -> None:
        name = label.removesuffix("_")  # in place or not
        self.label, self.operands, self.value = SYNONYMS.get(name, name), operands, value
        self.keywords, self.place = keywords, place
        self.depth: int = 1 + max([operand.depth for operand in operands], default=0)

    @property
    def number(self) -> float | None:
        """Its value, if it is a number of ordinary size."""
        if self.label == "constant" and isinstance(self.value, int | float):
            return self.value if abs(self.value) < 1e300 else None
        return None


def make_constant(value: object) -> Node:
    return Node("constant", value=value)


UNKNOWN, NONE = Node("unknown"), make_constant(None)


def list_nodes(results: Iterable[Node]) -> list[Node]:
    """These and all that flows into them, each after its operands."""
    found = dict.fromkeys(results)
    pending = list(found)
    while pending:
        for operand in pending.pop().operands:
            if operand not in found:
                found[operand] = None
                pending.append(operand)
    return sorted(found, key=attrgetter("depth"))


def list_results(nodes: list[Node]) -> list[Node]:
    """Those that flow into no other."""
    used = {operand for node in nodes for operand in node.operands}
    return [node for node in nodes if node not in used]


def rewrite_graph(results: list[Node], rule: Callable[[Node, list[Node]], Node]) -> list[Node]:
    """`rule` takes a node and its rewritten operands. Gives the results of the new graph."""
    rewritten: dict[Node, Node] = {}
    for node in list_nodes(results):
        new = rewritten[node] = rule(node, [rewritten[each] for each in node.operands])
        if new.operands and not new.place[1]:
            new.place = node.place
    return [rewritten[node] for node in results]
