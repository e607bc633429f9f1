"""Reads expressions into a graph. `dataflow` adds the statements around them."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from harness.classroom.similarity.graph import NONE, NOWHERE, UNKNOWN, Node, make_constant

Given = dict[int | str | None, Node]  # the values of a call's arguments, by place or by name
LIBRARIES = {"torch", "nn", "F", "np", "math"}  # which a notebook may import in any cell
MAX_STEPS = 10_000  # statements and expressions, of which helpers can make any number
MAX_ROUNDS = 8  # a loop over more items is read once


def get_name(function: ast.expr) -> str:
    match function:
        case ast.Name(name) | ast.Attribute(ast.Name("self"), name):
            return name
    return ""


def choose_branch(*branches: Node) -> Node:
    """The longest route stands for all, so it is the same whichever branch is written first."""
    return max(branches, key=lambda value: value.depth, default=UNKNOWN)


class ExpressionReader(ABC):
    def __init__(self, helpers: Iterable[str]) -> None:
        self.callable = set(helpers)  # those that are not being read already
        self.steps = 0
        self.operations: list[Node] = []
        self.surface: list[tuple[object, ...]] = []
        self.libraries = set(LIBRARIES)
        self.variables: dict[str, Node] = {}
        self.attributes: dict[str, Node] = {}  # of `self`, as `__init__` leaves them
        self.own: set[str] = set()  # the names of its functions and classes
        self.place = NOWHERE

    @abstractmethod
    def read_helper(self, name: str, given: Given) -> Node:
        """As if it were written out where it is called."""

    def _list_rounds(self, iterable: Node) -> Iterable[Node]:
        if iterable.label == "Tuple" and 0 < len(iterable.operands) <= MAX_ROUNDS:
            return iterable.operands
        return [self._note("for", iterable)]

    def _bind(self, target: ast.expr, value: Node) -> None:
        match target:
            case ast.Name(name):
                self.variables[name] = value
                self.surface.append(("name", name))
            case ast.Attribute(ast.Name("self"), name):
                self.surface.extend(
                    [("name", name), ("order", next(reversed(self.attributes), None), name)]
                )
                self.attributes[name] = value
            case ast.Tuple(items) | ast.List(items):
                is_after_star = False
                for at, item in enumerate(items):
                    if isinstance(item, ast.Starred):
                        is_after_star = True
                        self._bind(item.value, self._note("rest", value))
                    else:
                        place = make_constant(at - len(items) * is_after_star)
                        self._bind(item, self._take(value, place, "unpack"))
            case _:
                self._note("store", self._read(target), value)

    def _take(self, whole: Node, place: Node, label: str) -> Node:
        at, items = place.value, whole.operands
        if whole.label == "Tuple" and isinstance(at, int) and -len(items) <= at < len(items):
            return items[at]
        if whole.label == "repeated":
            return items[0]
        return Node(label, whole, place) if label == "unpack" else self._note(label, whole, place)

    def _read(self, node: ast.AST | None) -> Node:
        self._count_step()
        match node:
            case ast.Name(name):
                return self.variables.get(name, UNKNOWN)
            case ast.Call():
                return self._read_call(node)
            case ast.Constant(value):
                return make_constant(value)
            case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]):
                return self._note(type(operator).__name__, self._read(left), self._read(right))
            case ast.Attribute(ast.Name("self"), name):
                return self.attributes.get(name, UNKNOWN)
            case ast.Attribute(owner, name):
                return (
                    Node(name) if self._is_library(owner) else self._note(name, self._read(owner))
                )
            case ast.UnaryOp(ast.USub(), ast.Constant(int(value) | float(value))):
                return make_constant(-value)
            case ast.Subscript(whole, place):
                return self._take(self._read(whole), self._read(place), "index")
            case ast.Slice(lower, upper, step):
                return Node("Slice", *map(self._read, (lower, upper, step)))
            case ast.Tuple(items) | ast.List(items):
                return Node("Tuple", *self._read_items(items))
            case ast.IfExp(test, body, orelse):
                self._note("If", self._read(test))
                return choose_branch(self._read(body), self._read(orelse))
            case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
                rounds = list(self._read_rounds(item, loops))
                return Node("Tuple" if rounds[1:] else "repeated", *rounds)
            case None:
                return NONE
        return self._note(type(getattr(node, "op", node)).__name__, *self._read_children(node))

    def _read_children(self, node: ast.AST) -> list[Node]:
        return [self._read(n) for n in ast.iter_child_nodes(node) if isinstance(n, ast.expr)]

    def _read_items(self, items: list[ast.expr]) -> Iterator[Node]:
        for item in items:
            value = self._read(item.value if isinstance(item, ast.Starred) else item)
            is_spread = isinstance(item, ast.Starred) and value.label == "Tuple"
            yield from value.operands[:MAX_ROUNDS] if is_spread else [value]

    def _read_rounds(self, item: ast.expr, loops: list[ast.comprehension]) -> Iterator[Node]:
        if not loops:
            yield self._read(item)
            return
        for value in self._list_rounds(self._read(loops[0].iter)):
            self._bind(loops[0].target, value)
            for test in loops[0].ifs:
                self._note("If", self._read(test))
            yield from self._read_rounds(item, loops[1:])

    def _read_call(self, call: ast.Call) -> Node:
        """`torch.sum(x, dim=1)` and `x.sum(1)` differ only on the surface."""
        match call:
            case ast.Call(ast.Name("map"), [function, items]) if self._is_helper(function):
                rounds = self._list_rounds(self._read(items))
                return Node(
                    "Tuple", *(self.read_helper(get_name(function), {0: r}) for r in rounds)
                )
            case ast.Call(ast.Name("tuple" | "list"), [items]):
                return self._read(items)
            case ast.Call(ast.Name("setattr"), [ast.Name("self"), name, value]):
                self.attributes[str(self._read(name).value)] = self._read(value)
                return NONE
        given = list(self._read_items(call.args))
        named = {keyword.arg: self._read(keyword.value) for keyword in call.keywords}
        if self._is_helper(call.func):
            return self.read_helper(get_name(call.func), dict([*enumerate(given), *named.items()]))
        match call.func:
            case ast.Attribute(owner, label) if self._is_library(owner):
                form = "function"
            case ast.Attribute(owner, label) if get_name(owner) != "self":
                given, form = [self._read(owner), *given], "method"
            case ast.Name(label) if label not in self.own and label not in self.variables:
                form = ""
            case _:
                label, given, form = "call", [self._read(call.func), *given], ""
        self.surface.append((label, form, *named))
        return self._note(label, *given, *named.values(), keywords=tuple(named))

    def _is_helper(self, function: ast.expr) -> bool:
        return get_name(function) in self.callable

    def _is_library(self, node: ast.expr) -> bool:
        while isinstance(node, ast.Attribute):
            node = node.value
        return (
            isinstance(node, ast.Name)
            and node.id in self.libraries
            and node.id not in self.variables
        )

    def _note(self, label: str, *operands: Node, keywords: tuple[str | None, ...] = ()) -> Node:
        self.operations.append(Node(label, *operands, keywords=keywords, place=self.place))
        return self.operations[-1]

    def _count_step(self) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise OverflowError
