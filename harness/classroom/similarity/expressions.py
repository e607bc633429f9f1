"""Reads expressions into a graph. `dataflow` adds the statements around them."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence

from harness.classroom.similarity import containers
from harness.classroom.similarity.containers import list_items, pack
from harness.classroom.similarity.graph import NONE, NOWHERE, UNKNOWN, Node, make_constant

Given = dict[int | str | None, Node]  # the values of a call's arguments, by place or by name
LIBRARIES = {"torch", "nn", "F", "np", "math"}  # which a notebook may import in any cell
MAX_STEPS = 10_000  # statements and expressions, of which helpers can make any number


def get_name(function: ast.expr) -> str:
    match function:
        case ast.Name(name) | ast.Attribute(ast.Name("self"), name):
            return name
    return ""


def choose_branch(*branches: Node) -> Node:
    """The longest route stands for all, so it is the same whichever branch is written first."""
    return max(branches, key=lambda value: value.depth, default=UNKNOWN)


class ExpressionReader(ABC):
    def __init__(self, helpers: Iterable[str], properties: set[str]) -> None:
        self.properties = properties  # helpers that need no call
        self.callable = set(helpers)  # those that are not being read already
        self.steps = 0
        self.operations: list[Node] = []
        self.surface: list[tuple[object, ...]] = []
        self.libraries = set(LIBRARIES)
        self.imported: dict[str, str] = {}  # by `from`: the library's own name for each
        self.variables: dict[str, Node] = {}
        self.attributes: dict[str, Node] = {}  # of `self`, as `__init__` leaves them
        self.assigned: set[Node] = set()  # the values that variables have held
        self.used: set[Node] = set()  # those that were read from one
        self.own: set[str] = set()  # the names of its functions and classes
        self.place = NOWHERE

    @abstractmethod
    def read_helper(self, name: str, given: Given, sources: Sequence[ast.expr] = ()) -> Node:
        """As if it were written out where it is called, with `sources` as its first arguments."""

    def _list_rounds(self, iterable: Node) -> Iterable[Node]:
        return list_items(iterable) or [self._note("for", iterable)]

    def _bind(self, target: ast.expr, value: Node) -> None:
        match target:
            case ast.Name(name):
                self.variables[name] = value
                self.assigned.add(value)
                self.surface.append(("name", name))
            case ast.Attribute(ast.Name("self"), name):
                self.surface.extend(
                    [("name", name), ("order", next(reversed(self.attributes), None), name)]
                )
                self.attributes[name] = value
            case ast.Tuple(items) | ast.List(items):
                self._unpack(items, value)
            case ast.Subscript(whole, place) if changed := containers.replace_item(
                self._look_up(whole), self._read(place), value
            ):
                self._bind(whole, changed)
            case _:
                self._note("store", self._read(target), value)

    def _unpack(self, targets: list[ast.expr], value: Node) -> None:
        is_after_star = False
        for at, target in enumerate(targets):
            if isinstance(target, ast.Starred):
                is_after_star, bounds = True, (at, at + 1 - len(targets) or None, None)
                rest = containers.find_item(value, Node("Slice", *map(make_constant, bounds)))
                self._bind(target.value, rest or self._note("rest", value))
            else:
                self._bind(target, containers.take_item(value, at - len(targets) * is_after_star))

    def _look_up(self, name: ast.expr) -> Node:
        """What a variable, or an attribute of `self`, holds."""
        scope = self.variables if isinstance(name, ast.Name) else self.attributes
        self.used.add(value := scope.get(get_name(name), UNKNOWN))
        return value

    def _read(self, node: ast.AST | None) -> Node:
        self._count_step()
        match node:
            case ast.Name(name) if name in self.imported and name not in self.variables:
                return Node(self.imported[name])
            case ast.Attribute(ast.Name("self"), name) if name in self.callable & self.properties:
                return self.read_helper(name, {})
            case ast.Name() | ast.Attribute(ast.Name("self")):
                return self._look_up(node)
            case ast.Call():
                return self._read_call(node)
            case ast.Constant(value):
                return make_constant(value)
            case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]):
                return self._note(type(operator).__name__, self._read(left), self._read(right))
            case ast.Attribute(owner, name):
                return (
                    Node(name) if self._is_library(owner) else self._note(name, self._read(owner))
                )
            case ast.UnaryOp(ast.USub(), ast.Constant(int(value) | float(value))):
                return make_constant(-value)
            case ast.Subscript(whole, place):
                operands = self._read(whole), self._read(place)
                return containers.find_item(*operands) or self._note("index", *operands)
            case ast.Slice(lower, upper, step):
                return Node("Slice", *map(self._read, (lower, upper, step)))
            case ast.Tuple(items) | ast.List(items):
                return pack(self._read_items(items))
            case ast.Dict(keys, items):
                return pack(map(self._read, items), (str(self._read(key).value) for key in keys))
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
            yield from (isinstance(item, ast.Starred) and list_items(value)) or [value]

    def _read_keywords(self, keywords: list[ast.keyword]) -> Iterator[tuple[str | None, Node]]:
        for keyword in keywords:
            value = self._read(keyword.value)
            if keyword.arg is None and value.label == "Tuple" and list_items(value):
                yield from zip(value.keywords, value.operands, strict=False)
            else:
                yield keyword.arg, value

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
                return pack(self.read_helper(get_name(function), {0: each}) for each in rounds)
            case ast.Call(ast.Attribute(whole, "append"), [item]) if (
                self._look_up(whole).label == "Tuple"
            ):
                earlier = self._look_up(whole).operands[: containers.MAX_ITEMS]
                self._bind(whole, pack([*earlier, value := self._read(item)]))
                return self._note("append", value)
            case ast.Call(ast.Name("getattr"), [ast.Name("self"), name]):
                return self.attributes.get(str(self._read(name).value), UNKNOWN)
            case ast.Call(ast.Name("setattr"), [ast.Name("self"), name, value]):
                self.attributes[str(self._read(name).value)] = self._read(value)
                return NONE
        given = list(self._read_items(call.args))
        named = dict(self._read_keywords(call.keywords))
        if self._is_helper(call.func):
            passed = dict([*enumerate(given), *named.items()])
            return self.read_helper(get_name(call.func), passed, call.args)
        match call.func:
            case ast.Attribute(owner, label) if self._is_library(owner):
                form = "function"
            case ast.Attribute(owner, label) if get_name(owner) != "self":
                given, form = [self._read(owner), *given], "method"
            case ast.Name(label) if label not in self.own and label not in self.variables:
                label, form = self.imported.get(label, label), ""
            case _:
                label, given, form = "call", [self._read(call.func), *given], ""
        if (label, given) == ("dict", []):
            return pack(named.values(), named)
        if form != "function" and (result := containers.call_builtin(label, given)):
            return result
        self.surface.append((label, form, *named))
        return self._note(label, *given, *named.values(), keywords=tuple(named))

    def _is_helper(self, function: ast.expr) -> bool:
        return get_name(function) in self.callable

    def _is_library(self, node: ast.expr) -> bool:
        while isinstance(node, ast.Attribute):
            node = node.value
        name = get_name(node)
        return (name in self.libraries or name in self.imported) and name not in self.variables

    def _note(self, label: str, *operands: Node, keywords: tuple[str | None, ...] = ()) -> Node:
        self.operations.append(Node(label, *operands, keywords=keywords, place=self.place))
        return self.operations[-1]

    def _count_step(self) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise OverflowError
