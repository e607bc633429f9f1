"""The small changes that make a mutant, each like a slip that a learner could make."""

import ast
import copy
import re
from collections.abc import Iterator
from typing import Any

from harness.internals.cpython import parse_expression

# Advice for an author: the inputs that usually tell each kind of mutant from the reference.
FORMULA = "try inputs on which this term matters: other sizes, signs or scales"
REMAINDER = "try sizes that do not divide evenly"
BOUNDARY = "try inputs on the boundary of this comparison, or pin one under `regressions`"
BRANCH = "add a group whose inputs reach this branch, and one whose inputs do not"
AXIS = "try inputs with more axes, and sizes over 1 that differ from each other"
EFFECT = "add steps or `gradients` that show its effect, or inputs that need it"

Edit = tuple[ast.AST, str]  # the new node, and the advice

OPERATORS: dict[type, type] = {
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Div, ast.Div: ast.Mult, ast.Pow: ast.Mult,
    ast.FloorDiv: ast.Div, ast.BitAnd: ast.BitOr, ast.BitOr: ast.BitAnd,
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq,
}  # fmt: skip
PAIRS = """
    sin:cos sum:mean max:min amax:amin argmax:argmin maximum:minimum floor:ceil tril:triu any:all
    sqrt:rsqrt exp:exp2 log:log2 log1p:expm1 sigmoid:tanh cumsum:cumprod softmax:log_softmax
    silu:gelu SiLU:GELU relu:elu ReLU:ELU rand:randn rand_like:randn_like var:std zeros:ones
    zeros_like:ones_like new_zeros:new_ones zeros_:ones_ add_:sub_ mul_:div_
"""
SWAPS = {a: b for pair in PAIRS.split() for a, b in (pair.split(":"), pair.split(":")[::-1])}
# Calls that give something shaped like their first operand. Casts and copies are left alone,
# since most of them change nothing on the CPU.
DROPPABLE = frozenset(
    """
    abs clamp clamp_min clamp_max clip detach exp log sqrt square tanh sigmoid relu silu gelu
    round floor ceil flip roll tril triu masked_fill nan_to_num softmax cumsum cumprod conj
    """.split()  # noqa: SIM905
)
MODULES = frozenset(["torch", "F", "math", "np", "torch.nn.functional", "nn.functional"])
TAKE_AXES = frozenset(
    """
    sum mean amax amin argmax argmin cat stack softmax log_softmax logsumexp cumsum cumprod size
    squeeze unsqueeze transpose permute movedim flatten unbind flip gather var std any all
    """.split()  # noqa: SIM905
)
INFER_A_SIZE = frozenset(["view", "reshape", "expand", "unflatten"])


def list_edits(node: ast.AST, holder: ast.AST) -> Iterator[Edit]:
    """The changes to try on a node. `holder` is its nearest ancestor that is no tuple or list."""
    if (number := read_number(node)) is not None:
        yield from _edit_number(number, holder)
        return
    match node:
        case ast.BinOp():
            yield from _edit_arithmetic(node)
        case ast.UnaryOp(op=ast.USub() | ast.Invert() | ast.Not()):
            yield node.operand, FORMULA
        # A random float never falls on the boundary.
        case ast.Compare(ops=operators) if not re.search(r"\brand(_like)?\(", ast.unparse(node)):
            for at, operator in enumerate(operators):
                if other := OPERATORS.get(type(operator)):
                    ops = [*operators[:at], other(), *operators[at + 1 :]]
                    yield _with(node, ops=ops), BOUNDARY
        case ast.BoolOp(values=values):
            for at in range(len(values)):
                yield _with(node, values=values[:at] + values[at + 1 :]), BRANCH
        case ast.IfExp():
            yield from ((node.body, BRANCH), (node.orelse, BRANCH))
        case ast.Attribute(attr=name) if name in SWAPS and not _is_own(node):
            yield _with(node, attr=SWAPS[name]), FORMULA
        case ast.Name(id="min" | "max" | "any" | "all" as name) if isinstance(holder, ast.Call):
            yield ast.Name(SWAPS[name]), FORMULA
        case ast.Call(func=ast.Attribute(value=owner, attr=name) as func) if name in DROPPABLE:
            operands = node.args if ast.unparse(owner) in MODULES or _is_own(func) else [owner]
            yield from ((operand, EFFECT) for operand in operands[:1])
        case ast.AugAssign(op=operator) if type(operator) in OPERATORS:
            yield _with(node, op=OPERATORS[type(operator)]()), FORMULA
    if isinstance(holder, ast.If) and node is holder.test:
        yield ast.Constant(False), BRANCH
    if _only_acts(node):
        yield ast.Pass(), EFFECT


def read_number(node: ast.AST) -> int | float | None:
    match node:
        case ast.Constant(int(value) | float(value)):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int(value) | float(value))):
            return -value
    return None


def _edit_number(value: int | float, holder: ast.AST) -> Iterator[Edit]:
    if isinstance(value, bool):
        yield ast.Constant(not value), EFFECT
    elif isinstance(value, float):
        if abs(value) < 1e6:  # anything larger stands for infinity
            factor = 10 if abs(value) < 0.01 else 1.5
            yield _literal(float(f"{value * factor:.6g}") or 1.0), FORMULA
    elif _names_an_axis(holder):
        # Its neighbour, counted from the same end, so that it cannot be the same axis.
        yield _literal({0: 1, -1: -2}.get(value, value - 1 if value > 0 else value + 1)), AXIS
    elif not (value == -1 and _get_method_name(holder) in INFER_A_SIZE):
        yield _literal(value + 1), FORMULA


def _edit_arithmetic(node: ast.BinOp) -> Iterator[Edit]:
    kind = type(node.op)
    if kind is ast.Mod:
        yield ast.Constant(0), REMAINDER
    sequences = any(isinstance(side, ast.List | ast.Tuple) for side in (node.left, node.right))
    if kind in OPERATORS and not sequences:
        yield _with(node, op=OPERATORS[kind]()), REMAINDER if kind is ast.FloorDiv else FORMULA
    if kind is not ast.MatMult and read_number(node.left) is None:
        yield node.left, FORMULA
    if kind in (ast.Add, ast.Mult, ast.BitAnd, ast.BitOr) and read_number(node.right) is None:
        yield node.right, FORMULA


def _only_acts(node: ast.AST) -> bool:
    """Whether it is a statement that the code after it can run without."""
    match node:
        case ast.Expr(ast.Call(func=function)):
            return ast.unparse(function) not in ("print", "super().__init__", "warnings.warn")
        case ast.AugAssign() | ast.Assign(targets=[ast.Subscript()]):
            return True
    return False


def _names_an_axis(holder: ast.AST) -> bool:
    match holder:
        case ast.keyword(arg="dim" | "dims" | "axis" | "start_dim" | "end_dim"):
            return True
        case ast.Subscript(value=ast.Attribute(attr="shape"), slice=index):
            return not isinstance(index, ast.Slice)
    return _get_method_name(holder) in TAKE_AXES


def _get_method_name(node: ast.AST) -> str | None:
    return getattr(node.func, "attr", None) if isinstance(node, ast.Call) else None


def _is_own(node: ast.Attribute) -> bool:
    return isinstance(node.value, ast.Name) and node.value.id == "self"


def _literal(value: object) -> ast.expr:
    return parse_expression(repr(value))


def _with(node: ast.AST, **fields: Any) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed
