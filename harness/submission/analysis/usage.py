"""What one top-level statement does with global names, as far as its syntax shows.

Nothing here recurses, since source can be nested more deeply than Python's call stack.
"""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
ANY_NAME = "*"  # stands for names that the syntax does not show, as with `exec` or `import *`


@dataclass
class Effects:
    """What some code does to the names that are global to it."""

    reads: set[str] = field(default_factory=set)
    binds: set[str] = field(default_factory=set)
    stores: set[str] = field(default_factory=set)  # `name.attribute = …` or `name[index] = …`
    calls: list[tuple[ast.Call, "Scope"]] = field(default_factory=list)


@dataclass
class Scope:
    """A function's or a comprehension's names, inside those of the scope around it."""

    names: set[str] = field(default_factory=set)
    outer: "Scope | None" = None
    function: Function | None = None

    def find(self, name: str) -> "Scope | None":
        """The scope that holds the name, or None if it is global."""
        scope: Scope | None = self
        while scope and name not in scope.names:
            scope = scope.outer
        return scope


class Usage:
    def __init__(self, statement: ast.stmt) -> None:
        self.statement = statement
        self.now = Effects()  # when the statement runs
        self.later = Effects()  # when a function that it defines is called
        self.defines: set[str] = set()  # by `def` or `class`
        self.imports: dict[str, str] = {}  # name to module
        self.assignments: list[tuple[set[str], ast.expr]] = []  # global names, and their value
        self.local_stores: list[tuple[Function, str]] = []
        self.functions: list[ast.FunctionDef | ast.AsyncFunctionDef] = []
        self.loop_variables: set[str] = set()
        # With each node: its scope, whose effect it is, and whether it lies in a class's body.
        self._pending: list[tuple[ast.AST, Scope, Effects, bool]] = []
        self._push([statement], Scope(), self.now, False)
        while self._pending:
            self._visit(*self._pending.pop())
        self.now.reads -= self.loop_variables

    def _push(self, nodes: Iterable[ast.AST], scope: Scope, to: Effects, in_class: bool) -> None:
        self._pending += ((node, scope, to, in_class) for node in nodes)

    def _visit(self, node: ast.AST, scope: Scope, effects: Effects, in_class: bool) -> None:
        children = _list_children(node)
        bound = {name for name in list_bound_names(node) if not (in_class or scope.find(name))}
        effects.binds |= bound
        if effects is self.now and not in_class:
            self._record_binding(node, bound)
        match node:
            case ast.Name(name, ast.Load()) | ast.AugAssign(ast.Name(name)) if not scope.find(name):
                effects.reads.add(name)
                if isinstance(node, ast.AugAssign):  # may work in place
                    effects.stores.add(name)
            case ast.Attribute(ast.Name("sys"), "modules"):
                effects.reads.add(ANY_NAME)
            case ast.Attribute() | ast.Subscript() if not isinstance(node.ctx, ast.Load):
                self._record_store(node, scope, effects)
            case ast.Call(ast.Name("setattr" | "delattr"), [target, *_]):
                self._record_store(target, scope, effects)
            case ast.keyword("globals", ast.Call(ast.Name("globals"))):  # as `timeit` is given them
                return
            case ast.Call():
                effects.calls.append((node, scope))
        if isinstance(node, Function | ast.ClassDef):
            body: list[ast.AST] = [*node.body] if isinstance(node.body, list) else [node.body]
            inside = set(body)
            children = [child for child in children if child not in inside]
            if isinstance(node, ast.ClassDef):
                self._push(body, scope, effects, True)
            else:
                self.functions += [] if isinstance(node, ast.Lambda) else [node]
                self._push(body, Scope(_find_locals(node, body), scope, node), self.later, False)
        elif isinstance(node, Comprehension):
            self._push([node.generators[0].iter], scope, effects, in_class)
            children = [child for child in children if child is not node.generators[0]]
            children += node.generators[0].ifs
            scope = Scope(_find_target_names(each.target for each in node.generators), scope)
        self._push(children, scope, effects, in_class)

    def _record_binding(self, node: ast.AST, bound: set[str]) -> None:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                self.defines |= bound
            case ast.Import(aliases):
                self.imports |= {_get_bound_name(alias): alias.name for alias in aliases}
            case ast.ImportFrom(module):
                self.imports |= dict.fromkeys(bound, module or "")
            case ast.Assign(targets, value):
                self.assignments.append((_find_target_names(targets), value))
            case (
                ast.AnnAssign(target, value=ast.expr() as value)
                | ast.NamedExpr(target, value)
                | ast.withitem(value, ast.expr() as target)
            ):
                self.assignments.append((_find_target_names([target]), value))
            case ast.For(target, value):
                self.assignments.append((_find_target_names([target]), value))
                self.loop_variables |= _find_target_names([target])

    def _record_store(self, target: ast.expr, scope: Scope, effects: Effects) -> None:
        name, path = split_chain(target)
        if name == "type" or "__class__" in path or "__globals__" in path:
            effects.binds.add(ANY_NAME)
        elif not (holder := scope.find(name)):
            effects.stores.add(name)
        elif holder.function:
            self.local_stores.append((holder.function, name))


def split_chain(node: ast.expr) -> tuple[str, list[str]]:
    """`a.b[0].c()` gives "a" and ["b", "c"]. The name is empty if the chain starts at none."""
    path = []
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call | ast.Starred):
        if isinstance(node, ast.Attribute):
            path.append(node.attr)
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else "", path[::-1]


def list_bound_names(node: ast.AST) -> Iterator[str]:
    """The names that this node itself binds, without those that nodes inside it bind."""
    match node:
        case ast.Name(name, ast.Store() | ast.Del()):
            yield name
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            yield from map(_get_bound_name, aliases)
        case _ if isinstance(node, Definition | ast.ExceptHandler | ast.MatchAs) and node.name:
            yield node.name


def _list_children(node: ast.AST) -> list[ast.AST]:
    """Without operators and the like, which are half of a tree's nodes and hold no name."""
    if isinstance(node, ast.Name | ast.Constant):
        return []
    return [child for child in ast.iter_child_nodes(node) if child._fields]


def _get_bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _find_target_names(targets: Iterable[ast.expr]) -> set[str]:
    return {name for each in targets for node in ast.walk(each) for name in list_bound_names(node)}


def _find_locals(function: Function, body: list[ast.AST]) -> set[str]:
    names = {node.arg for node in ast.iter_child_nodes(function.args) if isinstance(node, ast.arg)}
    declared: set[str] = set()
    pending = list(body)
    while pending:
        names.update(list_bound_names(node := pending.pop()))
        if isinstance(node, ast.Global | ast.Nonlocal):
            declared.update(node.names)
        elif not isinstance(node, Function | ast.ClassDef | Comprehension):
            pending += _list_children(node)
    return names - declared
