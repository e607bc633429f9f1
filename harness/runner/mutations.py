"""Which global objects a statement may change in place, as far as the syntax shows.

A store, such as `TABLE[0] = 1`, plainly does. A call may change the object whose method it is, and
its arguments. That matters only for data: a number, a library and a function are not changed by
being called or passed, unless a function of the learner's assigns to that parameter's attributes.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator

from harness.runner.syntax import find_module, parse
from harness.runner.usage import Effects, Function, Usage, split_chain

READING_METHODS = {
    "get", "items", "keys", "values", "copy", "index", "count", "format", "size", "dim", "item",
    "tolist", "clone", "sum", "mean",
}  # fmt: skip
# Library functions that change an argument, besides those whose names end in an underscore.
CHANGING_FUNCTIONS = {"shuffle", "next", "heappush", "heappop", "insort", "copyto", "setitem"}
RETURN_THEIR_ARGUMENTS = {"zip", "enumerate", "list", "tuple", "dict", "iter", "getattr", "vars"}
RETURN_CONSTANTS = {"math", "int", "float", "str", "bool", "len", "device", "finfo"}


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

    def find_object(self, name: str) -> str:
        """One name for all the names that may refer to the same object, or to parts of it."""
        while (parent := self.aliases.get(name, name)) != name:
            self.aliases[name] = self.aliases.get(parent, parent)  # keeps the trees shallow
            name = parent
        return name

    def find_changed(self, effects: Effects) -> set[str]:
        names = set(effects.stores)
        for call, scope in effects.calls:
            names |= {name for name in self._changed_by(call) if not scope.find(name)}
        return set(map(self.find_object, names))

    def _changed_by(self, call: ast.Call) -> Iterator[str]:
        name, path = split_chain(call.func)
        if name in self.data and not READING_METHODS.intersection(path[-1:]):
            yield from [name] if path or name != self.entry else []
        elif name in self.code and _is_attribute_chain(call.func) and path:
            yield from [name] if path[1:] or path[0] in self.setters else []
        called = path[-1] if path else name
        in_place = called.endswith("_") or called in CHANGING_FUNCTIONS
        functions = [] if called == self.entry else self.functions.get(called, [])[-4:]
        for place, argument in _list_arguments(call):
            parameters = {(each, p) for each in functions for p in _match_parameters(each, place)}
            may_change = in_place or place == "out" or parameters & self.passed
            for passed in self._find_shared(argument):
                if parameters & self.stored or (may_change and passed in self.data):
                    yield passed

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
        sets_globals = bool(usage.later.binds or self.find_changed(usage.later))
        for function in usage.functions:
            self.functions[function.name].append(function)
            if sets_globals or (function, "cls") in self.stored or (function, "cls") in self.passed:
                self.setters.add(function.name)

    def _join(self, name: str, other: str) -> None:
        self.aliases[self.find_object(name)] = self.find_object(other)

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
                    if RETURN_CONSTANTS.isdisjoint([name, *path]):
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
    """Each with its position or keyword."""
    return [*enumerate(call.args), *((keyword.arg, keyword.value) for keyword in call.keywords)]


def _match_parameters(function: Function, place: int | str | None) -> list[str]:
    """The parameters that may receive the argument at this position or keyword."""
    spec = function.args
    rest = [each.arg for each in (spec.vararg, spec.kwarg) if each]
    if not isinstance(place, int):
        return [place, *rest] if place else rest
    names = [
        each.arg for each in (*spec.posonlyargs, *spec.args) if each.arg not in ("self", "cls")
    ]
    # A function that patches a class often calls it `cls` too.
    return [*names[place : place + 1], *rest, *["cls"] * (place == 0)]
