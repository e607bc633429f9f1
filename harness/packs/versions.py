"""Which version a pack needs. It gets the lowest, so that as many installs as possible read it."""

import msgspec

from harness.cases.values import Array, Dict, Exact, List, Tuple, Value
from harness.oracle.bank import Bank
from harness.spec.model import Spec

# As they stand in a spec's JSON.
LATER_INPUTS = (
    b'"type":"bytes"',
    b'"type":"set"',
    b'"type":"dict"',
    b'"type":"dataclass"',
    b'"type":"file"',
    b'"uint8"',
)


def choose_version(spec: Spec, bank: Bank) -> int:
    """2 adds NumPy arrays and exact results, 3 what assignments need, and 4 costs and kernels."""
    if spec.language != "python" or any(group.efficiency for group in spec.groups.values()):
        return 4
    signatures_are_plain = (
        isinstance(spec.signature, str) and ":" not in spec.signature.partition("(")[0]
    )
    later: list[object] = [spec.project, spec.data, spec.arrays != "torch", spec.kind == "autograd"]
    later += [
        spec.builds_on,
        spec.limits.processes,
        spec.compare,
        any(group.targets for group in spec.groups.values()),
    ]
    text = msgspec.json.encode(spec)
    if any(later) or not signatures_are_plain or any(each in text for each in LATER_INPUTS):
        return 3
    values = [want.form for bank_case in bank.cases for want in bank_case.compared]
    values += (value for bank_case in bank.cases for value in bank_case.case.inputs.values())
    return max(map(_choose_for_value, values), default=1)


def _choose_for_value(value: Value) -> int:
    match value:
        case Dict(record=name) if name:
            return 3
        case Dict() | Tuple() | List():
            items = value.items.values() if isinstance(value, Dict) else value.items
            return max(map(_choose_for_value, items), default=1)
        case Exact() | Array(ndarray=True):
            return 2
    return 1
