"""Which global objects a statement may change in place, as far as the syntax shows.

A store, such as `TABLE[0] = 1`, plainly does. A call may change the object whose method it is, and
its arguments. That matters only for data: a number, a library and a function are not changed by
being called or passed, unless a function of the learner's assigns to that parameter's attributes.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from harness.submission.analysis.usage import Effects, Function, Usage, split_chain
from harness.submission.syntax import find_module, parse

READING_METHODS = {
    "get", "items", "keys", "values", "copy", "index", "count", "format", "size", "dim", "item",
    "tolist", "clone", "sum", "mean", "max", "min", "view", "reshape", "unsqueeze", "detach",
}  # fmt: skip
# Library functions that change an argument, besides those whose names end in an underscore.
CHANGING_FUNCTIONS = {"shuffle", "next", "heappush", "heappop", "insort", "copyto", "setitem"}
RETURN_THEIR_ARGUMENTS = {"zip", "enumerate", "list", "tuple", "dict", "iter", "getattr", "vars"}
MAX_NAMESAKES = 8  # the latest functions of one name, any of which a call may mean
RETURN_CONSTANTS = {"math", "int", "float", "str", "bool", "len", "torch.device", "torch.finfo"}


class Change(NamedTuple):
    target: str  # one name for the object
    by_store: bool  # otherwise by a call, which matters only for data


class Mutations:
    def __init__(self, usages: list[Usage], entry: str, neighbours: dict[str, bytes]) -> None:
        self.entry = entry
        self.code = {name for usage in usages for name in usage.defines}
        self.libraries = {name for usage in usages for name in usage.imports}
        self.data: set[str] = set()
        self.aliases: dict[str, str] = {}  # a forest, in which each tree may be one object
        self.functions: dict[str, list[Function]] = defaultdict(list)
        self.stored = {store for usage in usages for store in usage.local_stores}
        self.passed: set[tuple[Function, str]] = set()  # locals that a call may change
        self.setters: set[str] = set()  # functions and methods that may change globals or a class
        self._add_stateful_modules(usages, neighbours)
        for usage in usages:
            self.data |= usage.later.binds
            for names, value in usage.assignments:
                self.data |= set() if self._is_constant(value) else names
        for usage in usages:
            self._add_aliases(usage)
            self._add_functions(usage)

    def _find_object(self, name: str) -> str:
        """One name for all the names that may refer to the same object, or to parts of it."""
        while (parent := self.aliases.get(name, name)) != name:
            self.aliases[name] = self.aliases.get(parent, parent)  # keeps the trees shallow
            name = parent
        return name

    def as_stores(self, names: set[str]) -> set[Change]:
        return {Change(self._find_object(name), by_store=True) for name in names}

    def find_changed(self, effects: Effects) -> set[Change]:
        return self.as_stores(effects.stores) | {
            Change(self._find_object(name), by_store)
            for call, scope in effects.calls
            for name, by_store in self._list_changed(call)
            if not scope.find(name)
        }

    def find_changed_later(self, usage: Usage) -> set[Change]:
        """What the statement's functions may change when called, through `global` too."""
        return self.find_changed(usage.later) | self.as_stores(usage.later.binds)

    def list_changes_to(self, name: str) -> list[Change]:
        """The changes that would alter what this name refers to."""
        is_data = name in self.data and not (name == self.entry and name in self.code)
        return [Change(self._find_object(name), by_store) for by_store in {True, not is_data}]

    def _list_changed(self, call: ast.Call) -> Iterator[tuple[str, bool]]:
        """Each name that the call may change, and whether it is known to store into it."""
        name, path = split_chain(call.func)
        on_class = name in self.code and path and _is_attribute_chain(call.func)
        if not READING_METHODS.intersection(path[-1:]):
            if on_class and (path[1:] or path[0] in self.setters):
                yield name, True
            elif name in self.data:
                yield name, False
        called = path[-1] if path else name
        in_place = called.endswith("_") or called in CHANGING_FUNCTIONS
        functions = [] if called == self.entry else self.functions.get(called, [])[-MAX_NAMESAKES:]
        for place, argument in _list_arguments(call):
            parameters = {(each, p) for each in functions for p in _match_parameters(each, place)}
            may_change = in_place or place == "out" or parameters & self.passed
            for passed in self._find_shared(argument):
                if parameters & self.stored or (may_change and passed in self.data):
                    yield passed, bool(parameters & self.stored)

    def _add_stateful_modules(self, usages: list[Usage], neighbours: dict[str, bytes]) -> None:
        """What comes from a module of the learner's that changes its own globals is data."""
        stateful: dict[str, bool] = {}
        for name, module in (pair for usage in usages for pair in usage.imports.items()):
            if source := find_module(module, neighbours):
                self.libraries.discard(name)
                if module not in stateful:
                    inner = [Usage(each) for each in getattr(parse(source), "body", [])]
                    stateful[module] = bool(Mutations(inner, self.entry, {}).setters)
                self._join(name, f"{module}.py")
                (self.data if stateful[module] else self.code).add(name)

    def _add_aliases(self, usage: Usage) -> None:
        for names, value in usage.assignments:
            for other in self._find_shared(value):
                if other in self.data or other in self.code:
                    for name in names:
                        self._join(name, other)

    def _add_functions(self, usage: Usage) -> None:
        for call, scope in usage.later.calls:
            name, path = split_chain(call.func)
            names = [name] if path and path[-1] not in READING_METHODS else []
            called = path[-1] if path else name
            if name in self.code or called.endswith("_") or called in CHANGING_FUNCTIONS:
                names += (split_chain(argument)[0] for _, argument in _list_arguments(call))
            for name in names:
                if (holder := scope.find(name)) and holder.function:
                    self.passed.add((holder.function, name))
        sets_globals = bool(self.find_changed_later(usage))
        for function in usage.functions:
            self.functions[function.name].append(function)
            if sets_globals or (function, "cls") in self.stored or (function, "cls") in self.passed:
                self.setters.add(function.name)

    def _join(self, name: str, other: str) -> None:
        self.aliases[self._find_object(name)] = self._find_object(other)

    def _find_shared(self, value: ast.expr) -> Iterator[str]:
        """The names whose objects the value may be, hold or be a part of."""
        pending: list[ast.AST] = [value]
        while pending:
            match node := pending.pop():
                case ast.Name(name):
                    yield name
                case ast.Attribute(inner) | ast.Subscript(inner):
                    pending.append(inner)
                case ast.Call(function):
                    name, path = split_chain(function)
                    yield from [name] if path and name in self.data else []
                    # A library's class keeps its arguments, as an optimiser does its parameters.
                    keeps = name in self.libraries and [name, *path][-1][:1].isupper()
                    if keeps or name in RETURN_THEIR_ARGUMENTS:
                        pending += (argument for _, argument in _list_arguments(node))
                case _ if not isinstance(node, ast.BinOp | ast.Compare | ast.Lambda):
                    pending += ast.iter_child_nodes(node)

    def _is_constant(self, value: ast.expr) -> bool:
        pending: list[ast.AST] = [value]
        while pending:
            match node := pending.pop():
                case ast.Call(function):
                    name, path = split_chain(function)
                    if RETURN_CONSTANTS.isdisjoint([name, ".".join([name, *path])]):
                        return False
                case ast.IfExp(_, body, otherwise):
                    pending += [body, otherwise]
                case ast.Name(name) if name in self.data:
                    return False
                case ast.List() | ast.Set() | ast.Dict() | ast.comprehension():
                    return False
                case _ if not isinstance(node, ast.Lambda):
                    pending += ast.iter_child_nodes(node)
        return True


def _is_attribute_chain(node: ast.expr) -> bool:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return isinstance(node, ast.Name)


def _list_arguments(call: ast.Call) -> list[tuple[int | str | None, ast.expr]]:
    """The call's arguments, each with its position or keyword."""
    return [*enumerate(call.args), *((keyword.arg, keyword.value) for keyword in call.keywords)]


def _match_parameters(function: Function, place: int | str | None) -> list[str]:
    """The parameters that may receive the argument at this position or keyword."""
    spec = function.args
    rest = [each.arg for each in (spec.vararg, spec.kwarg) if each]
    if not isinstance(place, int):
        return [place, *rest] if place else rest
    positional = (each.arg for each in (*spec.posonlyargs, *spec.args))
    names = [name for name in positional if name not in ("self", "cls")]
    # A function that patches a class often calls it `cls` too.
    return [*names[place : place + 1], *rest, *["cls"] * (place == 0)]
