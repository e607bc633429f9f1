"""Follows the values through some code, without running it, to take its fingerprint.

A variable stands for the expression that was last assigned to it, and a helper for its body. So
neither names, nor the order of independent lines, nor how the code is divided up matters.
"""

import ast
import re
from collections import Counter
from contextlib import suppress

from harness.classroom.answers import Part, Place
from harness.classroom.similarity.fingerprints import UNKNOWN, Fingerprint, Value, make_leaf

Helper = tuple[str, ast.FunctionDef]  # with the name of its part
COMMENT = re.compile(r"#\s*(.{12,})")
LIBRARIES = {"torch", "nn", "F", "np", "math"}  # which a notebook may import in any cell
MAX_STEPS = 10_000  # statements and expressions, of which helpers can make any number


def take_fingerprint(parts: list[Part]) -> Fingerprint:
    reader = _Reader(_find_helpers(parts))
    with suppress(RecursionError, OverflowError):  # what was read so far serves
        for part in parts:
            reader.read_part(part)
        reader.read_uncalled_helpers()
    return reader.found


def _find_helpers(parts: list[Part]) -> dict[str, Helper]:
    """The functions and methods that the code itself calls, where their names tell them apart."""
    if sum(part.text.count("def ") for part in parts) < 2:
        return {}
    nodes = [(p.name, node) for p in parts for each in p.statements for node in ast.walk(each)]
    called = {_get_callee(node) for _, node in nodes if isinstance(node, ast.Call)}
    defined = [(part, node) for part, node in nodes if isinstance(node, ast.FunctionDef)]
    counts = Counter(node.name for _, node in defined)
    return {n.name: (part, n) for part, n in defined if n.name in called and counts[n.name] == 1}


def _get_callee(call: ast.Call) -> str:
    match call.func:
        case ast.Name(name) | ast.Attribute(ast.Name("self"), name):
            return name
    return ""


class _Reader:
    def __init__(self, helpers: dict[str, Helper]) -> None:
        self.helpers = helpers
        self.called: set[str] = set()
        self.calling: list[str] = []  # the helpers that are being read
        self.returned = UNKNOWN
        self.steps = 0
        self.found = Fingerprint()
        self.libraries = set(LIBRARIES)
        self.variables: dict[str, Value] = {}
        self.attributes: dict[str, Value] = {}  # of `self`, as `__init__` leaves them
        self.own: set[str] = set()  # the names of its functions and classes
        self.place: Place = ("", 0)

    def read_part(self, part: Part) -> None:
        self.place, lines = (part.name, 0), part.text.split("\n")
        self._read_block(part.statements)
        spans = {(each.lineno - 1, each.end_lineno) for each in part.statements}
        for line in (line for start, end in sorted(spans) for line in lines[start:end]):
            self.found.text = hash((self.found.text, line.rstrip()))
            if comment := COMMENT.search(line):
                self.found.add_surface("comment", comment[1].strip())

    def read_uncalled_helpers(self) -> None:
        """Such as an entry that only calls itself."""
        for name in self.helpers:
            if name not in self.called:
                self._read_helper(name, {})

    def _read_block(self, block: list[ast.stmt]) -> None:
        definitions = [s for s in block if isinstance(s, ast.FunctionDef | ast.ClassDef)]
        self.own.update(definition.name for definition in definitions)
        for statement in block:
            if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
                self._read_statement(statement)
        for definition in sorted(definitions, key=lambda each: each.name != "__init__"):
            if definition.name in self.helpers:
                continue
            attributes = dict(self.attributes)
            self._read_definition(definition, {})
            if definition.name != "__init__":  # or the order of the methods would matter
                self.attributes = attributes

    def _read_definition(
        self, definition: ast.FunctionDef | ast.ClassDef, given: dict[int | str | None, Value]
    ) -> None:
        """`given` has the arguments' values, by place or by name."""
        self._count_step()
        outer = dict(self.variables)
        if isinstance(definition, ast.FunctionDef):
            names = [each.arg for each in (*definition.args.args, *definition.args.kwonlyargs)]
            for at, name in enumerate(name for name in names if name != "self"):
                unknown = UNKNOWN[0], *make_leaf("argument", at)[1:]
                self.variables[name] = given.get(at) or given.get(name) or unknown
        self._read_block(definition.body)
        self.variables = outer

    def _read_helper(self, name: str, given: dict[int | str | None, Value]) -> Value:
        """As if it were written out where it is called."""
        part, definition = self.helpers[name]
        caller, self.place, self.returned = self.place, (part, definition.lineno), UNKNOWN
        self.called.add(name)
        self.calling.append(name)
        self._read_definition(definition, given)
        self.calling.pop()
        self.place = caller
        return self.returned

    def _read_statement(self, statement: ast.stmt) -> None:
        self._count_step()
        self.place = self.place[0], statement.lineno
        match statement:
            case ast.Import(names):
                self.libraries.update(alias.asname or alias.name for alias in names)
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                for target, computed in zip(targets, [*map(self._read, values)], strict=False):
                    self._bind(target, computed)
            case ast.Assign(targets, value):
                computed = self._read(value)
                for target in targets:
                    self._bind(target, computed)
            case ast.AnnAssign(target, _, ast.expr() as value):
                self._bind(target, self._read(value))
            case ast.AugAssign(target, operator, value):
                operands = [self._read(target), self._read(value)]
                self._bind(target, self._note(type(operator).__name__, operands))
            case ast.For(target, iterable):
                self._bind(target, self._note("for", [self._read(iterable)]))
            case ast.Expr(ast.Constant(str(text))):
                self.found.add_surface("comment", " ".join(text.split()))
            case ast.Expr(value):
                self._read(value)
            case ast.Return(ast.expr() as value):
                self.returned = self._read(value)
            case _:
                inner = (n for n in ast.iter_child_nodes(statement) if isinstance(n, ast.expr))
                if operands := [self._read(node) for node in inner]:
                    self._note(type(statement).__name__, operands)
        for name in ("body", "orelse", "finalbody"):
            self._read_block(getattr(statement, name, []))

    def _bind(self, target: ast.expr, value: Value) -> None:
        match target:
            case ast.Name(name):
                self.variables[name] = value
                self.found.add_surface("name", name)
            case ast.Attribute(ast.Name("self"), name):
                self.attributes[name] = value
                self.found.add_surface("name", name)
            case ast.Tuple(items) | ast.List(items):
                for at, item in enumerate(items):
                    self._bind(item, (UNKNOWN[0], *(hash((at, code)) for code in value[1:])))
            case _:
                self._note("store", [self._read(target), value])

    def _read(self, node: ast.AST) -> Value:
        self._count_step()
        match node:
            case ast.Name(name):
                return self.variables.get(name, UNKNOWN)
            case ast.Constant(value):
                return make_leaf("constant", value)
            case ast.UnaryOp(ast.USub(), ast.Constant(value)):
                return make_leaf("negative", value)
            case ast.Attribute(ast.Name("self"), name):
                return self.attributes.get(name, UNKNOWN)
            case ast.Attribute(owner, name):
                if self._is_library(owner):
                    return make_leaf(name)
                return self._note(name, [self._read(owner)])
            case ast.Call():
                return self._read_call(node)
            case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]):
                return self._note(type(operator).__name__, [self._read(left), self._read(right)])
            case ast.ListComp() | ast.GeneratorExp() | ast.SetComp() | ast.DictComp():
                for loop in node.generators:
                    self._bind(loop.target, self._note("for", [self._read(loop.iter)]))
        inner = (n for n in ast.iter_child_nodes(node) if isinstance(n, ast.expr))
        label = "Tuple" if isinstance(node, ast.List) else type(getattr(node, "op", node)).__name__
        return self._note(label, [self._read(each) for each in inner])

    def _read_call(self, call: ast.Call) -> Value:
        """`torch.sum(x, dim=1)` and `x.sum(1)` differ only on the surface."""
        if (name := _get_callee(call)) in self.helpers and name not in self.calling:
            given: dict[int | str | None, Value] = dict(enumerate(map(self._read, call.args)))
            given |= {keyword.arg: self._read(keyword.value) for keyword in call.keywords}
            return self._read_helper(name, given)
        match call.func:
            case ast.Attribute(owner, name) if self._is_library(owner):
                operands, form = [], "function"
            case ast.Attribute(ast.Name("self")):
                name, operands, form = "call", [self._read(call.func)], ""
            case ast.Attribute(owner, name):
                operands, form = [self._read(owner)], "method"
            case ast.Name(name) if name not in self.own and name not in self.variables:
                operands, form = [], ""
            case _:
                name, operands, form = "call", [self._read(call.func)], ""
        operands += map(self._read, [*call.args, *(keyword.value for keyword in call.keywords)])
        self.found.add_surface(name, form, *(keyword.arg for keyword in call.keywords))
        return self._note(name, operands)

    def _is_library(self, node: ast.expr) -> bool:
        while isinstance(node, ast.Attribute):
            node = node.value
        return (
            isinstance(node, ast.Name)
            and node.id in self.libraries
            and node.id not in self.variables
        )

    def _note(self, label: str, operands: list[Value]) -> Value:
        return self.found.add_operation(label, operands, self.place)

    def _count_step(self) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise OverflowError
