"""Turns a kernel into the Python function that the interpreter runs.

Triton's own translation leaves `and`, `or`, `not`, `min`, `max` and a loop's counter as Python has
them. The compiler gives them other meanings, and this follows the compiler.
"""

import __future__

import ast
import functools
from collections.abc import Callable, Iterator
from typing import Any

import triton.language as tl
from triton.language.semantic import TritonSemantic
from triton.runtime import interpreter

from harness.internals.cpython import parse_python

SEMANTIC = TritonSemantic(interpreter.interpreter_builder)


def translate(kernel: Any, find_interpreted: Callable[[Any], Any]) -> Any:
    """Its tracebacks give the kernel's own file and lines."""
    file, first_line = locate(kernel)
    tree = interpreter.ASTTransformer().visit(_Logic().visit(parse_python(kernel.src)))
    ast.increment_lineno(ast.fix_missing_locations(tree), first_line - 1)
    own = {name: find_interpreted(value) for name, value in kernel.get_capture_scope().items()}
    scope = vars(interpreter) | BUILT_IN | own
    defined: dict[str, Any] = {}
    exec(compile(tree, file, "exec", __future__.annotations.compiler_flag), scope, defined)
    return defined.popitem()[1]


def locate(kernel: Any) -> tuple[str, int]:
    """The file and line of its `def`, where its `src` starts."""
    decorators = len(kernel.raw_src) - len(kernel.src.splitlines())
    return kernel.fn.__code__.co_filename, kernel.starting_line_number + decorators


def to_tensor(value: Any) -> Any:
    """A number becomes a scalar tensor, and anything else stays as it is."""
    return SEMANTIC.to_tensor(value, False)


def count(arg1: Any, arg2: Any = None, step: Any = None, *_: Any, **__: Any) -> Iterator[Any]:
    """`range` and `tl.range`, whose further arguments only tune the loop."""
    start, end = (0, arg1) if arg2 is None else (arg1, arg2)
    return map(to_tensor, range(start, end, 1 if step is None else step))


class _Logic(ast.NodeTransformer):
    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        self.generic_visit(node)
        operands = [
            ast.Lambda(ast.arguments([], [], None, [], [], None, []), e) for e in node.values
        ]
        is_and = ast.Constant(isinstance(node.op, ast.And))
        return ast.copy_location(_call("__combine__", is_and, *operands), node)

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        self.generic_visit(node)
        is_not = isinstance(node.op, ast.Not)
        return ast.copy_location(_call("__negate__", node.operand), node) if is_not else node

    def visit_If(self, node: ast.If | ast.IfExp) -> ast.AST:
        self.generic_visit(node)
        node.test = ast.copy_location(_call("__decide__", node.test), node.test)
        return node

    visit_IfExp = visit_If


def _call(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


def _combine(is_and: bool, *operands: Callable[[], Any]) -> Any:
    """Tensors combine element by element. Only a constant cuts the evaluation short."""
    tensors = []
    for operand in operands:
        if isinstance(value := operand(), tl.tensor):
            tensors.append(value)
        elif bool(value) != is_and:
            return value
    combine = SEMANTIC.logical_and if is_and else SEMANTIC.logical_or
    return functools.reduce(combine, tensors or [value])


def _negate(value: Any) -> Any:
    return SEMANTIC.not_(value) if isinstance(value, tl.tensor) else not value


def _decide(test: Any) -> Any:
    """Raises ValueError for a block, which Triton's interpreter would take to be true."""
    return test.handle.data.item() if isinstance(test, tl.tensor) else test


def _pick(of_constants: Callable[..., Any], of_tensors: str, *values: Any, **options: Any) -> Any:
    if not any(isinstance(value, tl.tensor) for value in values):
        return of_constants(*values)
    return functools.reduce(functools.partial(getattr(tl, of_tensors), **options), values)


BUILT_IN = {
    "range": count,
    "min": functools.partial(_pick, min, "minimum"),
    "max": functools.partial(_pick, max, "maximum"),
    "__combine__": _combine,
    "__negate__": _negate,
    "__decide__": _decide,
}
