"""Tuples, lists and dicts whose items are known, so that a value can be followed through them.

Each is a `Tuple` node. A dict has its keys as the node's keywords.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from harness.classroom.similarity.graph import Node, make_constant

MAX_ITEMS = 8  # a loop over more is read once


def pack(items: Iterable[Node], keys: Iterable[str | None] = ()) -> Node:
    return Node("Tuple", *items, keywords=tuple(keys))


def list_items(whole: Node) -> Sequence[Node]:
    """What a loop over it gives; nothing, if that is not known or is too long."""
    if whole.label != "Tuple" or len(whole.operands) > MAX_ITEMS:
        return ()
    return [*map(make_constant, whole.keywords)] or whole.operands


def find_item(whole: Node, place: Node) -> Node | None:
    if whole.label == "repeated":  # a comprehension's items are all alike
        return whole if place.label == "Slice" else whole.operands[0]
    if whole.label == "Tuple" and place.label == "Slice":
        bounds: list[Any] = [b.value if b.label == "constant" else b for b in place.operands]
        with suppress(TypeError, ValueError):  # a bound is not a known integer, or the step is 0
            return pack(whole.operands[slice(*bounds)])
    at = _locate(whole, place)
    return None if at is None else whole.operands[at]


def take_item(whole: Node, at: int) -> Node:
    place = make_constant(at)
    return find_item(whole, place) or Node("unpack", whole, place)


def replace_item(whole: Node, place: Node, item: Node) -> Node | None:
    if (at := _locate(whole, place)) is None:
        return None
    return pack([*whole.operands[:at], item, *whole.operands[at + 1 :]], whole.keywords)


def call_builtin(name: str, given: list[Node]) -> Node | None:
    """The result of a function or method that only rearranges items, if they are known."""
    lengths = [len(items) for items in map(list_items, given) if items]
    match name, given:
        case "tuple" | "list", [whole]:
            return whole
        case "zip", _ if lengths:
            return pack(pack(take_item(each, at) for each in given) for at in range(min(lengths)))
        case "enumerate", [whole] if lengths:
            return pack(pack([make_constant(n), item]) for n, item in enumerate(list_items(whole)))
        case "range", [Node("constant", value=int(count))] if 0 < count <= MAX_ITEMS:
            return pack(map(make_constant, range(count)))
        case "items", [whole] if lengths:
            return pack(map(pack, zip(list_items(whole), whole.operands, strict=False)))
        case "values", [whole] if lengths:
            return pack(whole.operands)
        case "divmod", [_, _]:
            return pack([Node("floor_divide", *given), Node("remainder", *given)])
    return None


def _locate(whole: Node, place: Node) -> int | None:
    if whole.label != "Tuple" or place.label != "constant":
        return None
    at, count = place.value, len(whole.operands)
    if whole.keywords:
        return whole.keywords.index(str(at)) if str(at) in whole.keywords else None
    return at % count if isinstance(at, int) and -count <= at < count else None
