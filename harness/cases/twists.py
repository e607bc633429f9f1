"""Changes to a case's model, which no input can make: its mode, and special weights.

Only an aimed case has one, since they matter only to code that looks at the mode or the weights.
"""

import re

from harness.cases.steps import get_setup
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
MAX_TWISTS = 1 + len(WEIGHTS)


def list_twists(spec: Spec, group: Group) -> list[str]:
    """Lines of which one may follow the set-up."""
    setup = get_setup(spec, group)
    lines = [write_eval(spec, setup)]
    for holders in LOADS.findall(setup):
        lines += [f"scale_weights({holders}, by={how})" for how in WEIGHTS]
    return list(filter(None, lines))


def write_eval(spec: Spec, setup: str) -> str:
    """Lines that put each model of the set-up in evaluation mode."""
    entry = parse_signatures(spec.signature)[0].name
    models = re.findall(rf"^(\w+) = {entry}\(", setup, re.M) if spec.kind == "module" else []
    return "\n".join(f"_ = {model}.eval()" for model in models)
