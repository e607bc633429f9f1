"""Rewrites a graph so that the spellings of one step come out alike, and keeps every step.

`x.shape[0]`, `x.size(0)` and `len(x)` are one, and so are `transpose`, `permute` and `mT`. Axes are
left out, since the task decides them, and `dim=3` may be a spelling of `dim=-1`.
"""

import math
from string import ascii_letters

from harness.classroom.similarity.graph import Node, make_constant

ALIKE = dict.fromkeys(["permute", "movedim", "swapaxes", "T", "mT", "t"], "transpose") | {
    "unpack": "index", "amax": "max", "amin": "min", "float32": "float", "int64": "long",
    "IsNot": "Is",
}  # fmt: skip
TAKING_SHAPES = {"reshape", "expand", "repeat", "zeros", "ones", "empty", "rand", "randn"}
ALONG_AN_AXIS = {
    "softmax", "log_softmax", "logsumexp", "sum", "mean", "var", "std", "var_mean", "std_mean",
    "max", "min", "cumsum", "cat", "stack", "squeeze", "unsqueeze", "gather",
}  # fmt: skip
# Where each has its axis among the operands, unless that is given by keyword.
AXES = dict.fromkeys(ALONG_AN_AXIS, 1) | dict.fromkeys(["repeat_interleave", "chunk", "split"], 2)
MIRRORED = {"gt": "lt", "ge": "le"}
ZERO = make_constant(0)


def respell(node: Node, operands: list[Node]) -> Node:
    """`operands` are the node's own, already respelt."""
    label = ALIKE.get(node.label, node.label)
    match label, operands:
        case "inf", []:
            return make_constant(math.inf)
        case _, []:
            return node if label == node.label else Node(label)
        case "float", [Node(value=str(text))] if "inf" in text:
            return make_constant(-math.inf if "-" in text else math.inf)
        case "neg", [Node("constant", value=float(value))]:
            return make_constant(-value)
        case "contiguous" | "append", [first]:
            return first
        case "to" | "type", [first, Node("bool" | "float" | "long" as dtype, operands=[])]:
            return Node(dtype, first)
        case "transpose", [first, *_]:
            return Node(label, first)
        case "size", [first]:
            return Node("shape", first)
        case "len", [first]:
            return _measure(first, ZERO)
        case "index", [Node("shape") as shape, Node("Slice", operands=[start, *_])] if (
            start.label == "constant" and not start.value
        ):
            return shape  # its first few sizes keep their places
        case "size", [first, axis]:
            return _measure(first, axis)
        case "index", [Node("shape", operands=[first]), Node("constant") as axis]:
            return _measure(first, axis)
        case "index", [first, place] if _adds_axes(place):
            return Node("unsqueeze", first)
        case "einsum", [Node("constant", value=str(equation)), *rest]:
            return Node(label, make_constant(_rename_axes(equation)), *rest)
        case "gt" | "ne", [Node("triu" | "tril") as mask, Node("constant", value=0)]:
            return Node("bool", mask)
        case "eq", [first, Node("constant", value=0)]:
            return Node("not", first)
        case "gt" | "ge", [one, other]:
            return Node(MIRRORED[label], other, one)
        case "If", [Node("not", operands=[test])]:
            return Node(label, test)
        case _ if label in TAKING_SHAPES:
            spread = (each.operands if each.label == "Tuple" else [each] for each in operands)
            operands = [size for sizes in spread for size in sizes]
        case _ if label in AXES:
            return _drop_axis(label, operands, node.keywords)
    return Node(label, *operands, keywords=node.keywords)


def _measure(tensor: Node, axis: Node) -> Node:
    """A layer's result has the leading sizes of its input, so either may be asked."""
    is_layer = tensor.label == "call" and len(tensor.operands) == 2 and axis.value in (0, 1)
    return Node("size", tensor.operands[1] if is_layer else tensor, axis)


def _adds_axes(place: Node) -> bool:
    """Such as `[:, None]`."""
    axes = place.operands if place.label == "Tuple" else [place]
    bounds = (each for a in axes for each in (a.operands if a.label == "Slice" else [a]))
    return all(each.label == "constant" and each.value in (None, ...) for each in bounds)


def _rename_axes(equation: str) -> str:
    """With a, b, c, in the order in which they appear."""
    names = dict(zip(dict.fromkeys(filter(str.isalpha, equation)), ascii_letters, strict=False))
    return "".join(names.get(letter, letter) for letter in equation if letter != " ")


def _drop_axis(label: str, operands: list[Node], keywords: tuple[str | None, ...]) -> Node:
    count, at = len(operands) - len(keywords), AXES[label]
    given, named = operands[:count], dict(zip(keywords, operands[count:], strict=True))
    if not (named.pop("dim", None) or named.pop("axis", None)) and given[at:]:
        given[at : at + (given[at].number is not None)] = []
    return Node(label, *given, *named.values(), keywords=tuple(named))
