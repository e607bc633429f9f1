"""Follows the values through some code, without running it, to make its graph.

A variable stands for the expression that was last assigned to it, a helper for its body, and a loop
over a few listed items for its rounds. So neither names, nor the order of independent lines, nor
how the code is divided up matters. Those are noted apart, as the code's surface.
"""

import ast
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from harness.classroom.answers import Part
from harness.classroom.similarity.expressions import (
    ExpressionReader,
    Given,
    choose_branch,
    get_name,
)
from harness.classroom.similarity.graph import UNKNOWN, Node

Helper = tuple[str, ast.FunctionDef]  # with the name of its part


class Flow(NamedTuple):
    operations: list[Node]
    unread: set[Node]  # the values of variables that nothing reads
    surface: list[tuple[object, ...]]  # names, docstrings and the forms of calls


def trace_values(parts: list[Part]) -> Flow:
    reader = _Reader(parts)
    # The code is too deep or too long, or has a number too long to print. What was read serves.
    with suppress(RecursionError, OverflowError, ValueError):
        for part in parts:
            reader.place = part.name, 0
            reader.read_block(part.statements)
        for name in reader.helpers:
            if name not in reader.called:  # such as an entry that only calls itself
                reader.read_helper(name, {})
    return Flow(reader.operations, reader.assigned - reader.used, reader.surface)


def _find_helpers(parts: list[Part]) -> dict[str, Helper]:
    """The functions and methods that the code itself calls, where their names tell them apart."""
    if sum(part.text.count("def ") for part in parts) < 2:
        return {}
    nodes = [(p.name, node) for p in parts for each in p.statements for node in ast.walk(each)]
    calls = [node for _, node in nodes if isinstance(node, ast.Call)]
    called = {get_name(each) for call in calls for each in (call.func, *call.args[:1])}
    defined = [(part, node) for part, node in nodes if isinstance(node, ast.FunctionDef)]
    called.update(node.name for _, node in defined if _is_property(node))
    counts = Counter(node.name for _, node in defined)
    return {n.name: (part, n) for part, n in defined if n.name in called and counts[n.name] == 1}


def _is_property(definition: ast.FunctionDef) -> bool:
    return "property" in map(get_name, definition.decorator_list)


def _find_changed(node: ast.expr) -> str:
    """The variable that a chain of calls such as `x.mul_(2).add_(1)` changes in place."""
    match node:
        case ast.Call(ast.Attribute(owner, method)) if method.endswith("_"):
            return owner.id if isinstance(owner, ast.Name) else _find_changed(owner)
    return ""


class _Reader(ExpressionReader):
    def __init__(self, parts: list[Part]) -> None:
        helpers = _find_helpers(parts)
        super().__init__(helpers, {n for n, (_, each) in helpers.items() if _is_property(each)})
        self.parts, self.helpers = parts, helpers
        self.called: set[str] = set()
        self.returned: list[Node] = []
        self.changed: dict[Node, Node] = {}  # what each value became, by a method such as `add_`

    def read_block(self, block: list[ast.stmt]) -> None:
        definitions = [s for s in block if isinstance(s, ast.FunctionDef | ast.ClassDef)]
        self.own.update(definition.name for definition in definitions)
        for statement in block:
            if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
                self._read_statement(statement)
        for definition in sorted(definitions, key=lambda each: each.name != "__init__"):
            self.surface.append(("name", definition.name))
            if definition.name in self.helpers:
                continue
            attributes = dict(self.attributes)
            self._read_definition(definition, {})
            if definition.name != "__init__":  # or the order of the methods would matter
                self.attributes = attributes

    def read_helper(self, name: str, given: Given, sources: Sequence[ast.expr] = ()) -> Node:
        part, definition = self.helpers[name]
        caller, self.place = self.place, (part, definition.lineno)
        self.called.add(name)
        self.callable.remove(name)
        self.changed, earlier = {}, self.changed
        result = self._read_definition(definition, given)
        for source in sources:
            while (value := self._look_up(source)) in self.changed and value is not UNKNOWN:
                self._bind(source, self.changed.pop(value))
        self.changed = earlier
        self.callable.add(name)
        self.place = caller
        return result

    def _read_definition(self, definition: ast.FunctionDef | ast.ClassDef, given: Given) -> Node:
        self._count_step()
        outer, returned, self.returned = dict(self.variables), self.returned, []
        for decorator in definition.decorator_list:
            self._read(decorator)
        if isinstance(definition, ast.FunctionDef):
            listed = definition.args
            names = [each.arg for each in (*listed.args, *listed.kwonlyargs) if each.arg != "self"]
            defaults = dict(
                zip((a.arg for a in listed.args[::-1]), listed.defaults[::-1], strict=False)
            )
            for at, name in enumerate(names):
                value = given.get(at) or given.get(name)
                if given and not value and name in defaults:
                    value = self._read(defaults[name])
                self.variables[name] = value or Node("argument", value=at)
        self.read_block(definition.body)
        result = choose_branch(*self.returned)
        self.variables, self.returned = outer, returned
        return result

    def _read_statement(self, statement: ast.stmt) -> None:
        self._count_step()
        self.place = self.place[0], statement.lineno
        match statement:
            case ast.Import(names):
                self.libraries.update(alias.asname or alias.name for alias in names)
            case ast.ImportFrom(_, names):
                self.imported |= {alias.asname or alias.name: alias.name for alias in names}
            case ast.Assign(targets, value):
                computed = self._read(value)
                for target in targets:
                    self._bind(target, computed)
            case ast.AnnAssign(target, _, ast.expr() as value):
                self._bind(target, self._read(value))
            case ast.AugAssign(target, operator, value):
                result = self._note(type(operator).__name__, self._read(target), self._read(value))
                self._bind(target, result)
                self.used.add(result)  # it may change the caller's tensor
            case ast.For(target, iterable, body):
                for item in self._list_rounds(self._read(iterable)):
                    self._bind(target, item)
                    self.read_block(body)
            case ast.If(test, _, orelse) if self._is_switched_off(test):
                self.read_block(orelse)
            case ast.If(test, body, orelse):
                self._note("If", self._read(test))
                self._read_branches(body, orelse)
            case ast.With(items, body):
                for managed in items:
                    self._read(managed.context_expr)
                self.read_block(body)
            case ast.Expr(ast.Constant(str(text))):
                self.surface.append(("comment", " ".join(text.split())))
            case ast.Expr(call) if (name := _find_changed(call)) in self.variables:
                before, self.variables[name] = self.variables[name], self._read(call)
                self.changed[before] = self.variables[name]
            case ast.Expr(value):
                self._read(value)
            case ast.Return(ast.expr() as value):
                self.returned.append(self._read(value))
            case _:
                if operands := self._read_children(statement):
                    self._note(type(statement).__name__, *operands)
                for name in ("body", "orelse", "finalbody"):
                    self.read_block(getattr(statement, name, []))

    def _is_switched_off(self, test: ast.expr) -> bool:
        """Such as `verbose` or `self.p > 0`, where that is only ever set to False or 0."""
        match test:
            case ast.Compare(flag, [ast.Gt() | ast.IsNot()], [ast.Constant(0 | None)]):
                test = flag
        value = self._look_up(test)
        return value.label == "constant" and not value.value and self.stores[get_name(test)] < 2

    @cached_property
    def stores(self) -> Counter[str]:
        """How many places set each variable or attribute."""
        nodes = (n for part in self.parts for each in part.statements for n in ast.walk(each))
        names = (n for n in nodes if isinstance(n, ast.Name | ast.Attribute))
        return Counter(get_name(name) for name in names if isinstance(name.ctx, ast.Store))

    def _read_branches(self, body: list[ast.stmt], orelse: list[ast.stmt]) -> None:
        before, ends = self.variables, []
        for block in (body, orelse):
            self.variables = dict(before)
            self.read_block(block)
            if not (block and isinstance(block[-1], ast.Return | ast.Raise)):
                ends.append(self.variables)
        self.variables = dict(before)
        for end in ends:
            for name, value in end.items():
                if value is not before.get(name):
                    self.used.add(value)  # or the branch that is not chosen would be dead code
                    is_set = self.variables.get(name) is not before.get(name)
                    self.variables[name] = (
                        choose_branch(self.variables[name], value) if is_set else value
                    )
