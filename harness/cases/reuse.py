"""Cases that call the code again after its inputs and weights have changed.

A training loop does that all the time. It catches a cache that is keyed on an object's identity,
that a layer fills once it is in evaluation mode, or that was made for another length. The calls are
made four times: as they are, in evaluation mode, and after each of two changes. A layer's weights
change and then its inputs. Any other code's inputs change, and then change back.
"""

import ast

from msgspec.structs import replace

from harness.cases.case import Case, Step
from harness.cases.steps import get_setup, split_script
from harness.cases.twists import LOADS, write_eval, write_no_grad
from harness.cases.values import Array, Value
from harness.internals.cpython import parse_python
from harness.spec.model import Group, Spec
from harness.spec.signature import names_in

ROUNDS = 4  # of the calls
NEXT, FIRST = "next_", "first_"  # before the name of an input, for its later and earlier values


def make_reuse_case(spec: Spec, group: Group, first: Case, second: Case) -> Case | None:
    """The second gives the changed inputs. None if their steps cannot be repeated."""
    count = len(split_script(get_setup(spec, group))) + sum(s.role == "input" for s in first.steps)
    setup, calls = first.steps[:count], first.steps[count:]
    is_plain = all(step.role in ("do", "show") and not step.up_to for step in calls)
    if spec.changes or first.numpy or group.check or not is_plain or first.steps != second.steps:
        return None
    in_setup = {name for step in setup for name in names_in(step.code)}
    if any(first.inputs[n] != second.inputs.get(n) for n in in_setup & first.inputs.keys()):
        return None  # a constructor may keep its tensors, or copy them
    loads = [f"{step.code[:-1]} + 1)" for step in setup if LOADS.match(step.code)]
    changed = _list_changed(calls, first, second)
    if not (changed or loads):
        return None
    body = "\n".join(step.code for step in calls)
    if loads:  # only a layer's calls are sure to need no gradients of their own
        body = write_no_grad(body)
    evals = write_eval(spec, get_setup(spec, group))
    lines, inputs = [body, evals, body], dict(first.inputs)
    lines += [*(f"_ = {load}" for load in loads), body] if loads else []
    for prefix, case in [(NEXT, second), (FIRST, first)][: 1 if loads else 2]:
        inputs |= {prefix + name: case.inputs[name] for name in changed}
        lines += (_write_change(n, prefix, first.inputs[n], second.inputs[n]) for n in changed)
        lines.append(body)
    steps = (*setup, *split_script("\n".join(lines)))
    return replace(first, steps=steps, inputs=inputs, changes=tuple(changed))


def list_repeated_rounds(case: Case) -> list[int]:
    """Which rounds of a reuse case, counted from 0, have the inputs and weights of the first."""
    changes_back = any(FIRST + name in case.inputs for name in case.changes)
    return [1, ROUNDS - 1] if changes_back else [1]


def make_held_case(first: Case, second: Case) -> Case | None:
    """The first's results are read only after the second's calls, which must not overwrite them.

    None unless their steps are plain assignments and expressions.
    """
    nodes = [parse_python(step.code).body[0] for step in first.steps]
    is_plain = all(step.role in ("do", "show") and not step.up_to for step in first.steps)
    is_plain &= all(isinstance(node, ast.Assign | ast.Expr) for node in nodes)
    if first.changes or not is_plain or first.steps != second.steps:
        return None
    changed = _list_changed(first.steps, first, second)
    held = {at: f"earlier_{at}" for at, step in enumerate(first.steps) if step.role == "show"}
    codes = [step.code for step in first.steps]
    lines = [f"{held[at]} = {code}" if at in held else code for at, code in enumerate(codes)]
    lines += [*(f"{name} = {NEXT}{name}" for name in changed), *codes, *held.values()]
    inputs = first.inputs | {f"{NEXT}{name}": second.inputs[name] for name in changed}
    return replace(first, steps=split_script("\n".join(lines)), inputs=inputs)


def _list_changed(steps: tuple[Step, ...], first: Case, second: Case) -> list[str]:
    """The inputs that the steps use, and that differ between the cases."""
    used = {name for step in steps for name in names_in(step.code)} & first.inputs.keys()
    return [name for name in sorted(used) if first.inputs[name] != second.inputs[name]]


def _write_change(name: str, prefix: str, old: Value, new: Value) -> str:
    """A tensor is changed in place if it can be."""
    fits = (
        isinstance(old, Array)
        and isinstance(new, Array)
        and (old.shape, old.dtype) == (new.shape, new.dtype)
    )
    return f"_ = {name}.copy_({prefix}{name})" if fits else f"{name} = {prefix}{name}"
