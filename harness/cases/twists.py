"""Changes to a case's model, which no input can make: its mode, and special weights.

Only an aimed case has one, since they matter only to code that looks at the mode or the weights.
"""

import re
import textwrap

from harness.cases.steps import get_setup, get_steps
from harness.spec.model import Group, Spec
from harness.spec.signature import parse_signatures

TWIST = "/twist"  # the key of the choice
LOADS = re.compile(r"^load_weights\((.*), seed=seed\)$", re.M)
# Layers often start with zeros, and one large bias makes a router pick alike for every input.
WEIGHTS = (
    "0, ndim=1",
    "0, ndim=2",
    "30, ndim=1",
    *(f"0, index={index}" for index in range(8)),
)
MAX_TWISTS = 2 + 2 * len(WEIGHTS)


def list_twisted(spec: Spec, group: Group, *, differentiates: bool) -> list[str]:
    """The group's script with each twist. A twist has the same place in every group's list."""
    setup, steps = get_setup(spec, group), get_steps(spec, group)
    evals = write_eval(spec, setup)
    weights = [f"scale_weights({h}, by={how})" for h in LOADS.findall(setup) for how in WEIGHTS]
    lines = [evals, *weights, *(f"{evals}\n{line}" for line in weights if evals)]
    twisted = [f"{line}\n{steps}" for line in lines if line]
    # Only a layer is sure to need no gradients of its own.
    if spec.kind == "module":
        needs_more = differentiates or spec.compare or group.check
        twisted.insert(0, steps if needs_more else write_no_grad(steps))
    return [f"{setup}\n{each}" for each in twisted]


def write_no_grad(lines: str) -> str:
    return f"with torch.no_grad():\n{textwrap.indent(lines, '    ')}"


def write_eval(spec: Spec, setup: str) -> str:
    """Lines that put each model of the set-up in evaluation mode."""
    entry = parse_signatures(spec.signature)[0].name
    models = re.findall(rf"^(\w+) = {entry}\(", setup, re.M)
    if spec.kind == "module":
        return "\n".join(f"_ = {model}.eval()" for model in models)
    layers = models if LOADS.search(setup) else []  # one may be a plain class, with no mode
    return "\n".join(f"_ = isinstance({each}, nn.Module) and {each}.eval()" for each in layers)
