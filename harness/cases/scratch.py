"""A learner's own call, as the steps of a case."""

import ast
import textwrap
from typing import NamedTuple

from harness.cases.case import Step, find_bare_expressions
from harness.cases.examples import make_example_case
from harness.cases.expressions import BadInputs
from harness.cases.script import script
from harness.errors import UsageError
from harness.internals.cpython import parse_python
from harness.spec.problem import Problem

MAX_CALL_CHARACTERS = 2**16
MAX_LABEL = 200


class ScratchStep(NamedTuple):
    step: Step
    code: str  # as the learner knows it
    printed: bool = False  # whether the step repeats a value that `print` has shown


def format_example(problem: Problem, number: int) -> str:
    """An example's call, as its page shows it. The first is number 1."""
    examples = problem.spec.examples
    if number > len(examples):
        raise UsageError(f"{problem.id} has no example {number}; it has {len(examples)}")
    try:
        return script([make_example_case(problem, examples[number - 1])])
    except BadInputs as error:
        problem.refuse([(("examples", number - 1), str(error))])
        raise


def parse_call(call: str) -> ast.Module:
    if len(call) > MAX_CALL_CHARACTERS:
        raise UsageError(f"the call is over the limit of {MAX_CALL_CHARACTERS:,} characters")
    try:
        tree = parse_python(textwrap.dedent(call))
        ast.unparse(tree)  # which cannot go as deep as the parser can
    except SyntaxError as error:
        raise UsageError(f"line {error.lineno or 1} of the call: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise UsageError(f"Python cannot read the call ({error})") from None
    if not tree.body:
        raise UsageError("there is no call to run; write one, or choose an example")
    return tree


def split_call(call: ast.Module, entry: str, defined_as: str, is_class: bool) -> list[ScratchStep]:
    """A step for each statement. `defined_as` is the learner's name for the entry."""
    steps = [ScratchStep(Step(f"{defined_as} = {entry}", "do"), "")]
    for node in call.body:
        code = ast.unparse(node)
        match node:
            case ast.Expr(ast.Call(ast.Name("print")) as printing):
                steps += _split_printing(printing)
            case _:
                shows = any(not _acts_in_place(each) for each in find_bare_expressions(node))
                steps.append(_label(Step(code, "show" if shows else "do"), code))
        if is_class and (f"{entry}(" in code or f"{defined_as}(" in code):
            # Two models draw different amounts of random numbers. Later inputs must not differ.
            steps.append(ScratchStep(Step(f"_ = torch.manual_seed({len(steps)})", "do"), ""))
    return steps


def _acts_in_place(statement: ast.Expr) -> bool:
    """Such as `nn.init.zeros_(bias)`, whose result nobody asks for."""
    match statement.value:
        case ast.Call(ast.Attribute(attr=name)):
            return name.endswith("_") and not name.startswith("_")
    return False


def _split_printing(call: ast.Call) -> list[ScratchStep]:
    """It prints as written, and then shows each value again, for the reference's to go beside."""
    shown: list[ScratchStep] = []

    def keep(value: ast.expr) -> ast.expr:
        match value:
            case ast.Constant() | ast.Starred():
                return value
            case ast.JoinedStr(parts):
                return ast.JoinedStr(list(map(keep, parts)))
            case ast.FormattedValue(inner, conversion, specification):
                return ast.FormattedValue(keep(inner), conversion, specification)
        name = f"__printed_{len(shown)}__"
        shown.append(_label(Step(name, "show"), ast.unparse(value), printed=True))
        return ast.NamedExpr(ast.Name(name, ast.Store()), value)

    keeping = ast.Call(call.func, list(map(keep, call.args)), call.keywords)
    return [_label(Step(ast.unparse(keeping), "do"), ast.unparse(call)), *shown]


def _label(step: Step, code: str, printed: bool = False) -> ScratchStep:
    return ScratchStep(step, code if len(code) <= MAX_LABEL else f"{code[:MAX_LABEL]}…", printed)
