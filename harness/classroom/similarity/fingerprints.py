"""Turns code into features that survive renaming, reordering and new temporary variables.

Each operation is hashed with what flows into it, one, two and three operations deep, and whole.
A variable stands for the expression that was last assigned to it, so neither its name nor the
order of independent lines matters. Names, comments and spelling are features of another kind:
sharing rare ones adds to the evidence, and changing them takes nothing away.
"""

import ast
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from harness.classroom.answers import Part, Place

Value = tuple[int, ...]  # hashes of an expression: none to three operations deep, and then whole
Units = dict[tuple[int, ...], list[Place]]  # the features of each operation or name, and its lines
COMMENT = re.compile(r"#\s*(.{12,})")
LIBRARIES = {"torch", "nn", "F", "np", "math"}  # which a notebook may import in any cell
SYNONYMS = {
    "MatMult": "matmul", "Mult": "mul", "Add": "add", "Sub": "sub", "Div": "div", "Pow": "pow",
    "USub": "neg", "view": "reshape", "concat": "cat", "concatenate": "cat", "clip": "clamp",
}  # fmt: skip
COMMUTATIVE = {"add", "mul", "And", "Or", "Eq", "NotEq", "BitAnd", "BitOr", "maximum", "minimum"}
MAX_UNITS = 5000


@dataclass
class Fingerprint:
    structure: Units = field(default_factory=dict)
    surface: Units = field(default_factory=dict)
    text: int = 0  # a feature of its own: the answer's lines, as they are written
    features: set[int] = field(default_factory=set)  # all of the above


def take_fingerprint(parts: Iterable[Part]) -> Fingerprint:
    reader = _Reader()
    with suppress(RecursionError, OverflowError):  # what was read so far serves
        for part in parts:
            reader.read_part(part)
    found = reader.found
    found.features = {found.text}.union(*found.structure, *found.surface)
    return found


def _leaf(*label: object) -> Value:
    return (hash(label),) * 5


UNKNOWN = _leaf("value")


class _Reader:
    def __init__(self) -> None:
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
                self._note_surface("comment", comment[1].strip())

    def _read_block(self, block: list[ast.stmt]) -> None:
        definitions = [s for s in block if isinstance(s, ast.FunctionDef | ast.ClassDef)]
        self.own.update(definition.name for definition in definitions)
        for statement in block:
            if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
                self._read_statement(statement)
        for definition in sorted(definitions, key=lambda each: each.name != "__init__"):
            variables, attributes = dict(self.variables), dict(self.attributes)
            if isinstance(definition, ast.FunctionDef):
                arguments = [*definition.args.args, *definition.args.kwonlyargs]
                for at, argument in enumerate(arguments):
                    self.variables[argument.arg] = UNKNOWN[0], *_leaf("argument", at)[1:]
            self._read_block(definition.body)
            self.variables = variables
            if definition.name != "__init__":  # or the order of the methods would matter
                self.attributes = attributes

    def _read_statement(self, statement: ast.stmt) -> None:
        self.place = self.place[0], statement.lineno
        match statement:
            case ast.Import(names):
                self.libraries.update(alias.asname or alias.name for alias in names)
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
                self._note_surface("comment", " ".join(text.split()))
            case ast.Expr(value) | ast.Return(ast.expr() as value):
                self._read(value)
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
                self._note_surface("name", name)
            case ast.Attribute(ast.Name("self"), name):
                self.attributes[name] = value
                self._note_surface("name", name)
            case ast.Tuple(items) | ast.List(items):
                for at, item in enumerate(items):
                    self._bind(item, (UNKNOWN[0], *(hash((at, code)) for code in value[1:])))
            case _:
                self._note("store", [self._read(target), value])

    def _read(self, node: ast.AST) -> Value:
        match node:
            case ast.Name(name):
                return self.variables.get(name, UNKNOWN)
            case ast.Constant(value):
                return _leaf("constant", value)
            case ast.UnaryOp(ast.USub(), ast.Constant(value)):
                return _leaf("negative", value)
            case ast.Attribute(ast.Name("self"), name):
                return self.attributes.get(name, UNKNOWN)
            case ast.Attribute(owner, name):
                if self._is_library(owner):
                    return _leaf(name)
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
        keywords = sorted(call.keywords, key=lambda keyword: keyword.arg or "")
        operands += map(self._read, [*call.args, *(keyword.value for keyword in keywords)])
        self._note_surface(name, form, *(keyword.arg for keyword in call.keywords))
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
        label = SYNONYMS.get(label, label)
        layers = [[operand[depth] for operand in operands] for depth in (0, 1, 2, -1)]
        features = tuple(
            hash((label, *(sorted(layer) if label in COMMUTATIVE else layer))) for layer in layers
        )
        self._add(self.found.structure, features)
        return UNKNOWN[0], *features

    def _note_surface(self, *label: object) -> None:
        self._add(self.found.surface, (hash(label),))

    def _add(self, units: Units, features: tuple[int, ...]) -> None:
        if len(units) >= MAX_UNITS:
            raise OverflowError
        units.setdefault(features, []).append(self.place)
