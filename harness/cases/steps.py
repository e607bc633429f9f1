"""Turns a spec's `setup` and `steps` into a case."""

import ast
import functools
import re
from collections.abc import Collection, Iterator

from msgspec.structs import replace

from harness.cases.case import Case, Step, find_bare_expressions
from harness.cases.expressions import Inputs
from harness.cases.values import Array, Code, Value, from_python
from harness.internals.cpython import parse_expression, parse_python
from harness.spec.domains import as_list
from harness.spec.model import ANYTHING, Compare, Group, Spec
from harness.spec.signature import Signature, names_in, parse_signatures, split_steps

SHORT_CALL = re.compile(r"\b(\w+)\(\.\.\.\)")


def get_setup(spec: Spec, group: Group) -> str:
    return (spec.setup if group.setup is None else group.setup).strip()


def get_steps(spec: Spec, group: Group) -> str:
    return (group.steps or spec.steps or f"{parse_signatures(spec.signature)[0].name}(...)").strip()


def join_steps(spec: Spec, group: Group) -> str:
    return f"{get_setup(spec, group)}\n{get_steps(spec, group)}"


def list_called(spec: Spec, script: str) -> list[Signature]:
    """The entries that the script calls in short, as `entry(...)`."""
    called = SHORT_CALL.findall(script)
    return [each for each in parse_signatures(spec.signature) if each.name in called]


def expand_calls(spec: Spec, script: str, left_out: Collection[str], by_name: bool) -> str:
    """The script with each `entry(...)` written out."""
    signatures = parse_signatures(spec.signature)
    kinds = {signatures[0].name: spec.kind}
    calls = {
        each.name: _format_call(each, kinds.get(each.name, "function"), left_out, by_name)
        for each in signatures
    }
    return SHORT_CALL.sub(lambda found: calls.get(found[1], found[0]), script)


def _format_call(signature: Signature, kind: str, left_out: Collection[str], by_name: bool) -> str:
    names, left_out = list(signature.parameters), signature.defaults.keys() & left_out
    if kind == "autograd":  # `backward` returns one gradient for each argument given
        return f"{signature.name}.apply({', '.join(names)})"
    if kind != "function":
        arguments = [f"{name}={name}" for name in names if name not in left_out]
    elif by_name:
        given = (name for name in names if name not in left_out)
        arguments = [f"{name}={name}" if name in signature.defaults else name for name in given]
    else:
        while names and names[-1] in left_out:
            names.pop()
        arguments = names
    return f"{signature.name}({', '.join(arguments)})"


@functools.cache
def wrap_in_parent(script: str, entry: str) -> str:
    """The same steps, with each model's mode set through a parent, as it is inside a network."""
    models: set[str] = set()
    lines = []
    for node in parse_python(script.strip()).body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name(made))) if made == entry:
                models.add(name)
                lines += [ast.unparse(node), f"_ = nn.Sequential({name}).train({name}.training)"]
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "eval" | "train"))) if (
                name in models
            ):
                lines.append(f"nn.Sequential({name}){ast.unparse(node).removeprefix(name)}")
            case _:
                lines.append(ast.unparse(node))
    return "\n".join(lines)


def make_case(spec: Spec, group: Group, script: str, given: Inputs) -> Case:
    """The case for this script, with those of the `given` inputs that it mentions."""
    steps = split_script(script, tuple(group.gradients))
    if spec.compare and not group.check:
        steps = tuple(_apply_rules(steps, spec.compare))
    inputs: dict[str, Value] = {}
    built: list[Step] = []

    def gather(code: str) -> None:
        for name in names_in(code):
            if name in given.domains and name not in inputs:
                value = inputs[name] = given.value(name)
                if isinstance(value, Code):
                    gather(value.source)
                    built.append(Step(f"{name} = {value.source}", "input"))
                elif isinstance(value, Array) and not (spec.changes or group.gradients):
                    # A copy is the very same tensor, as in `attend(x, x, x)`, unless that would
                    # mix up the two's changes or gradients.
                    first = next(other for other in inputs if inputs[other] is value)
                    built.extend([Step(f"{name} = {first}", "input")] * (first != name))

    for step in steps:
        gather(step.code)
    for name in group.gradients:
        if inputs.get(name) is not None:
            built.append(Step(f"{name}.requires_grad_()", "input"))
    forbids = (*spec.forbids, *group.forbids)
    return Case(
        (*built, *steps),
        inputs,
        changes=tuple(spec.changes),
        forbids=forbids,
        numpy=spec.arrays == "numpy",
        opaque=(*spec.opaque, *(each.name for each in parse_signatures(spec.signature))),
    )


def _apply_rules(steps: tuple[Step, ...], rules: dict[str, Compare]) -> Iterator[Step]:
    by_code = {split_steps(code)[0]: rule for code, rule in rules.items()}
    for step in steps:
        rule = by_code.get(step.code, Compare())
        yield replace(step, up_to=(ANYTHING,) if rule.by else tuple(as_list(rule.up_to)))
        yield from (Step(split_steps(expression)[0], "by") for expression in as_list(rule.by))


@functools.cache
def split_script(script: str, gradients: tuple[str, ...] = ()) -> tuple[Step, ...]:
    nodes = parse_python(script.strip()).body
    steps = []
    for node in nodes:
        steps.append(Step(ast.unparse(node), "show" if any(find_bare_expressions(node)) else "do"))
    if gradients:
        last = max((i for i, node in enumerate(nodes) if isinstance(node, ast.Expr)), default=-1)
        steps[last] = Step(steps[last].code, steps[last].role, kept=True)
        holders = ", ".join(f"{holder!r}: {holder}" for holder in gradients)
        steps.append(Step(f"gradients(result, {{{holders}}})", "gradients"))
    return tuple(steps)


def parse_default(source: str) -> Value:
    try:
        return from_python(ast.literal_eval(parse_expression(source)))
    except ValueError:
        return Code(source)
