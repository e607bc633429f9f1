"""Rewrites a graph so that the usual ways of computing the same thing come out alike.

Sums and products are flattened, so `x / sqrt(d)`, `d ** -0.5 * x` and `x * rsqrt(d)` are one. So
are `einsum` and `matmul`, and `where` and `masked_fill`. What only moves or converts values is
left out, and all sizes are alike.
"""

from collections.abc import Iterator

from harness.classroom.similarity.graph import NONE, Node, make_constant

PASSING = {
    "reshape", "view_as", "reshape_as", "flatten", "unflatten", "rearrange", "transpose", "squeeze",
    "unsqueeze", "expand", "expand_as", "broadcast_to", "to", "type", "type_as", "float", "double",
    "long", "bool", "values", "item", "UAdd", "rest", "repeated",
}  # fmt: skip
ALIKE = {"store": "copy", "range": "arange", "chunk": "split"}
SIZES = {"shape", "size"}
POWERS = {"sqrt": 0.5, "rsqrt": -0.5, "square": 2, "reciprocal": -1}
OPPOSITES = {"lt": "le", "le": "lt"}  # with the operands swapped
MAX_TERMS = 16
SIZE, ONE = Node("size"), make_constant(1)


def canonicalise(node: Node, operands: list[Node]) -> Node:
    """`node` is respelt, and `operands` are its own in canonical form."""
    if not operands:
        return node
    label = ALIKE.get(node.label, node.label)
    count = len(operands) - len(node.keywords)
    named = dict(zip(node.keywords, operands[count:], strict=True))
    if label in SIZES:
        return SIZE
    match label, operands:
        case _, [first, *_] if label in PASSING:
            return first
        case "add", [Node("constant", value=0), term]:  # the first round of a running total
            return Node("sum", term)
        case "Tuple", [item]:  # a list that a loop fills
            return item
        case "add" | "sub", [one, other, *_]:
            term = _multiply(other, named.get("alpha", ONE))
            return _add(one, term if label == "add" else _negate(term))
        case "neg", [one]:
            return _negate(one)
        case "mul" | "outer", [one, other]:
            return _multiply(one, other)
        case "div", [one, other]:
            return _multiply(one, _raise(other, -1))
        case "pow", [base, exponent] if exponent.number is not None:
            return _raise(base, exponent.number)
        case _, [base] if label in POWERS:
            return _raise(base, POWERS[label])
        case "addcmul", [start, one, other, *_]:
            return _add(start, _multiply(one, other, named.get("value", ONE)))
        case "lerp", [start, end, weight]:
            return _add(_multiply(start, _add(ONE, _negate(weight))), _multiply(end, weight))
        case "einsum", [_, one, other]:
            return Node("matmul", one, other)
        case "where", [mask, kept, Node("constant") as fill]:
            return Node("masked_fill", kept, _invert(mask), fill)
        case "where", [mask, fill, kept]:
            return Node("masked_fill", kept, mask, fill)
        case "not", [mask]:
            return _invert(mask)
        case "var_mean" | "std_mean", [values, *rest]:
            flags = [n for n in rest if n not in map(named.get, ("unbiased", "correction"))]
            return Node("Tuple", Node(label[:3], values, *rest), Node("mean", values, *flags))
        case "Slice", [Node("constant", value=0), *rest]:
            return Node("Slice", NONE, *rest)
        case "index", [whole, place]:
            return _index(whole, place)
    return Node(label, *operands)


def _index(whole: Node, place: Node) -> Node:
    if whole is SIZE or (whole.label in ("max", "min") and place.value == 0):
        return whole
    if whole.label == "Tuple" and place.value in range(len(whole.operands)):
        return whole.operands[int(place.number or 0)]
    return Node("index", whole, place)


def _invert(mask: Node) -> Node:
    if mask.label == "not":
        return mask.operands[0]
    if mask.label in OPPOSITES:
        return Node(OPPOSITES[mask.label], *mask.operands[::-1])
    return Node("not", mask)


def _flatten(label: str, nodes: tuple[Node, ...]) -> Iterator[Node]:
    for node in nodes:
        is_flat = node.label == label and len(node.operands) < MAX_TERMS
        yield from node.operands if is_flat else [node]


def _add(*terms: Node) -> Node:
    return Node("add", *_flatten("add", terms))


def _negate(node: Node) -> Node:
    return _add(*map(_negate_term, node.operands)) if node.label == "add" else _negate_term(node)


def _negate_term(node: Node) -> Node:
    if node.label == "constant" and isinstance(node.value, int | float):
        return make_constant(-node.value)
    return node.operands[0] if node.label == "neg" else Node("neg", node)


def _multiply(*nodes: Node) -> Node:
    factors = [each for each in _flatten("mul", nodes) if each.number != 1] or [ONE]
    if len(factors) == 2 and factors[0] is factors[1]:
        return _raise(factors[0], 2)
    return Node("mul", *factors) if factors[1:] else factors[0]


def _raise(base: Node, exponent: float) -> Node:
    if base.label == "pow" and (inner := base.operands[-1].number) is not None:
        base, exponent = base.operands[0], inner * exponent
    return base if exponent == 1 else Node("pow", base, make_constant(exponent))
