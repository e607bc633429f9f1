"""Puts hooks around the conditions in a submission's functions, once it has loaded.

`a < b` becomes `close(site, operand(site, a) < operand(site, b))`. A hook returns the value that it
is given, so the operation itself still runs in the learner's frame, on the learner's line.
"""

import __future__

import ast
import gc
import linecache
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from types import CodeType, FunctionType
from typing import NamedTuple

from msgspec.structs import replace

from harness.internals.cpython import parse_python
from harness.protocol.conditions import SMALL, Kind, Site
from harness.worker.readings import CAPACITIES
from harness.worker.stores import find_stores
from harness.worker.tracebacks import STEP_FILE, is_library, make_frame

OPERAND, CLOSE = "__operand__", "__close__"  # the hooks' names among the built-ins
READS_BYTECODE = "numba"  # it would meet the hooks, and refuse the function
COMPARING = frozenset("eq ne lt le gt ge isclose allclose equal array_equal".split())  # noqa: SIM905
PREDICATES = frozenset("all any allclose equal array_equal logical_and".split())  # noqa: SIM905
# A test that uses one of these is no check of a size, even if it compares integers or none.
INSPECTING = ("all", "any", "min", "max", "sum", "mean", "item", "unique", "is_grad_enabled")
BOUNDING = frozenset("clamp clip clamp_min clamp_max minimum maximum hardtanh".split())  # noqa: SIM905
BOUND_KEYWORDS = ("min", "max", "a_min", "a_max", "min_val", "max_val", "other")
LIBRARIES = ("torch", "np", "numpy", "F")
NARROW = {*CAPACITIES, "half", "short", "byte", "char"}  # as a dtype, or a tensor's method
# Calls whose last argument is a step or a length, each with its number of arguments.
LIMITING = (("range", 3), ("split", 1), ("split", 2), ("divmod", 2))


class Hooked(NamedTuple):
    sites: list[Site]  # by number
    originals: dict[FunctionType, CodeType]

    def restore(self) -> None:
        for function, code in self.originals.items():
            function.__code__ = code


def instrument(sources: Mapping[str, str], *, stateful: bool) -> Hooked:
    """Gives each of the submission's functions code with hooks.

    The functions are found in memory, so those of a script, a notebook, a package and a pickle
    are all treated alike. `sources` has the text of those that are in no file. If the entry
    is `stateful`, what its objects keep between calls is not taken for a cache.
    """
    functions: dict[str, list[FunctionType]] = defaultdict(list)
    for each in gc.get_objects() if READS_BYTECODE not in sys.modules else ():
        if type(each) is FunctionType and not is_library(file := each.__code__.co_filename):
            functions[file].append(each)
    functions.pop(STEP_FILE, None)
    hooked = Hooked([], {each: each.__code__ for own in functions.values() for each in own})
    for file in sorted(functions):
        # Such code is graded as it is, on the bank alone.
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            source = sources.get(file) or "".join(linecache.getlines(file))
            _replace_code(file, source, functions[file], hooked.sites, stateful)
    return hooked


def add_hooks(tree: ast.Module, file: str, sites: list[Site], stateful: bool = False) -> None:
    """Changes the tree, and appends its sites."""
    hooks = _Hooks(file, sites)
    stores = list(find_stores(tree, in_objects=not stateful))
    hooks.visit(tree)
    for store in stores:
        assert store.value
        store.value = _call(CLOSE, hooks.add_site(store.value, "store"), store.value)


def _replace_code(
    file: str, source: str, functions: list[FunctionType], sites: list[Site], stateful: bool
) -> None:
    tree, before = parse_python(source, file), len(sites)
    add_hooks(tree, make_frame(file, 0, "").file, sites, stateful)
    if len(sites) == before:
        return
    # An earlier cell of a notebook may have made annotations lazy.
    flags = functions[0].__code__.co_flags & __future__.annotations.compiler_flag
    module = compile(tree, file, "exec", flags | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    hooked: dict[object, list[CodeType]] = defaultdict(list)
    for code in _list_code(module):
        hooked[_identify(code)].append(code)
    for function in functions:
        if len(matches := hooked[_identify(function.__code__)]) == 1:
            function.__code__ = matches[0]


def _list_code(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from (constant, *_list_code(constant))


def _identify(code: CodeType) -> object:
    """Equal for the same function with and without hooks, and unequal if its file was edited."""
    names = frozenset(code.co_names) - {OPERAND, CLOSE}
    lines = frozenset(line for _, _, line in code.co_lines())
    variables = (code.co_varnames, code.co_freevars)
    return code.co_qualname, code.co_firstlineno, max(filter(None, lines)), variables, names


class _Hooks(ast.NodeTransformer):
    def __init__(self, file: str, sites: list[Site]) -> None:
        self.file = file
        self.sites = sites
        self.first = len(sites)

    def add_site(self, node: ast.expr, kind: Kind, links: int = 1) -> int:
        self.sites.append(Site(self.file, len(self.sites) - self.first, node.lineno, kind, links))
        return len(self.sites) - 1

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.Name):  # the commonest node, and it has nothing to hook
            return node
        super().generic_visit(node)
        match node:
            case ast.If() | ast.While() | ast.IfExp() | ast.Assert():
                node.test = self.hook_test(node.test)
            case ast.comprehension():
                node.ifs = list(map(self.hook_test, node.ifs))
            case ast.BoolOp():  # `given or default` tests all but the last
                node.values[:-1] = map(self.hook_test, node.values[:-1])
                if isinstance(node.op, ast.And):
                    self.mark_clause(node.values[-1])
            case ast.Compare():
                site = self.add_site(node, "test", len(node.ops))
                for _ in node.ops[1:]:
                    self.add_site(node, "clause")
                node.left = _call(OPERAND, site, node.left)
                node.comparators = [_call(OPERAND, site, each) for each in node.comparators]
                return _call(CLOSE, site, node)
            case ast.BinOp(op=ast.BitAnd()):
                return _call(CLOSE, self.add_site(node, "predicate"), node)
            case ast.BinOp(op=ast.FloorDiv() | ast.Mod()) if _may_be_limit(node.right):
                site = self.add_site(node, "divisor")
                node.left = _call(OPERAND, site, node.left)
                node.right = _call(CLOSE, site, node.right)
            case ast.Subscript():
                self.hook_slices(node)
            case ast.Call() if not any(isinstance(each, ast.Starred) for each in node.args):
                return self.hook_call(node)
        return node

    def mark_clause(self, node: ast.expr) -> None:
        match node:
            case ast.Call(ast.Name("__close__"), [ast.Constant(int(number)), _]):
                if (site := self.sites[number]).kind == "test":
                    self.sites[number] = replace(site, kind="clause")

    def hook_test(self, test: ast.expr) -> ast.expr:
        match test:
            case ast.Constant():
                pass
            case ast.Call(ast.Name("__close__"), [ast.Constant(int(first)), _]):
                for number in range(first, first + self.sites[first].links):
                    self.sites[number] = replace(self.sites[number], branches=True)
                if self.sites[first].kind == "test" and any(map(_inspects, ast.walk(test))):
                    self.sites[first] = replace(self.sites[first], kind="predicate")
            case ast.UnaryOp(ast.Not()):
                test.operand = self.hook_test(test.operand)
            case ast.BoolOp():
                test.values[-1] = self.hook_test(test.values[-1])
            case _:
                return self.hook_test(_call(CLOSE, self.add_site(test, "test"), test))
        return test

    def hook_slices(self, node: ast.Subscript) -> None:
        parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        for part in (part for part in parts if isinstance(part, ast.Slice)):
            for end in ("lower", "upper"):
                if (bound := getattr(part, end)) and _may_be_limit(bound):
                    site = self.add_site(node, "limit")
                    node.value = _call(OPERAND, site, node.value)
                    setattr(part, end, _call(CLOSE, site, bound))

    def hook_call(self, node: ast.Call) -> ast.expr:
        is_method = isinstance(node.func, ast.Attribute)
        name = getattr(node.func, "attr" if is_method else "id", "").removesuffix("_")
        count = len(node.args)
        if name in COMPARING or name in PREDICATES:
            site = self.add_site(node, "predicate" if name in PREDICATES else "test")
            if name in COMPARING:
                _hook_operands(node, site, 2)
            return _call(CLOSE, site, node)
        if any(map(_names_narrow_type, [node.func, *node.args, *(k.value for k in node.keywords)])):
            _hook_operands(node, site := self.add_site(node, "cast"), 1)
            return _call(CLOSE, site, node)
        if name in BOUNDING or (name in ("min", "max") and count == 2 and not is_method):
            for index in range(not is_method or _is_library_call(node), count):
                self.hook_argument(node, index, "bound")
            for keyword in (each for each in node.keywords if each.arg in BOUND_KEYWORDS):
                _hook_operands(node, site := self.add_site(node, "bound"), 1)
                keyword.value = _call(CLOSE, site, keyword.value)
        elif name == "get" and is_method and count:
            self.hook_argument(node, 0, "lookup")
        elif (name, count) in LIMITING and _may_be_limit(node.args[-1]):
            self.hook_argument(node, count - 1, "limit")
        return node

    def hook_argument(self, node: ast.Call, index: int, kind: Kind) -> None:
        """The argument is compared with what comes before it."""
        _hook_operands(node, site := self.add_site(node, kind), index)
        node.args[index] = _call(CLOSE, site, node.args[index])


def _hook_operands(node: ast.Call, site: int, count: int) -> None:
    """Its first `count` arguments, and its owner: `x` in `x.eq(y)`, and `torch` in `torch.eq`."""
    if isinstance(node.func, ast.Attribute):
        node.func.value = _call(OPERAND, site, node.func.value)
    node.args[:count] = (_call(OPERAND, site, each) for each in node.args[:count])


def _is_library_call(node: ast.Call) -> bool:
    """As `torch.clamp(x, 0)`, whose first argument is what is bounded, and not a bound."""
    match node.func:
        case ast.Attribute(ast.Name(owner)):
            return owner in LIBRARIES
    return False


def _names_narrow_type(node: ast.expr) -> bool:
    return isinstance(node, ast.Attribute) and node.attr in NARROW


def _inspects(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and node.attr in INSPECTING


def _may_be_limit(node: ast.expr) -> bool:
    """Whether it may be a constant that is not small."""
    match node:
        case ast.Constant(value):
            return type(value) is int and value > SMALL
        case ast.UnaryOp(operand=operand):
            return _may_be_limit(operand)
        case ast.BinOp(left, _, right):
            return isinstance(left, ast.Constant) and isinstance(right, ast.Constant)
    return isinstance(node, ast.Name | ast.Attribute)


def _call(hook: str, site: int, value: ast.expr) -> ast.expr:
    name = ast.copy_location(ast.Name(hook, ast.Load()), value)
    number = ast.copy_location(ast.Constant(site), value)
    return ast.copy_location(ast.Call(name, [number, value], []), value)
