"""What each input accepts, in a problem and in one of its groups."""

from typing import Any, cast

import msgspec

from harness.spec.model import Accepts, ArrayOf, Domain, Group, Integer, Number, Size, Spec

MAX_ELEMENTS = 2**18  # over all of a case's inputs
MAX_ITEMS = 10_000  # in a list or a string

PYTHON_FUNCTIONS = (
    abs, all, any, float, int, len, list, max, min, range, round, sorted, sum, tuple,
)  # fmt: skip
NUMPY_FUNCTIONS = (
    "arange", "cos", "diag", "exp", "isfinite", "log", "sin", "sort", "sqrt", "tril", "triu",
    "where",
)  # fmt: skip


def get_domains(spec: Spec) -> dict[str, Domain]:
    return {**spec.sizes, **spec.arguments}


def apply_override(domain: Accepts, change: Any) -> dict[str, Any]:
    """A domain with a group's `with` applied, as plain data."""
    if not isinstance(change, dict):
        return {"type": "choice", "values": [change]}
    return change if "type" in change else msgspec.to_builtins(domain) | change


def resolve_domains(spec: Spec, group: Group) -> dict[str, Domain]:
    domains = get_domains(spec)
    for name, change in group.inputs.items():
        domains[name] = msgspec.convert(apply_override(domains[name], change), cast(Any, Domain))
    return domains


def can_widen(group: Group) -> bool:
    """Whether its sizes may go beyond its own limits. A special rule may hold only within them."""
    return not (group.raises or group.check or group.largest_tensor or group.tolerance)


def widen_domains(spec: Spec, domains: dict[str, Domain]) -> dict[str, Domain]:
    """A group's domains, with each integer's fixed `max` raised to the problem's."""
    widened = dict(domains)
    for name, accepted in get_domains(spec).items():
        match accepted, domains[name]:
            case Integer(max=int(most)), Integer(max=int(own)) as domain if own < most:
                widened[name] = msgspec.structs.replace(domain, max=most)
    return widened


def enlarge_axes(spec: Spec, domains: dict[str, Domain], times: int) -> dict[str, Domain]:
    """The domains, with the fixed `max` of each size and of each array's axis multiplied."""
    arrays = (each for each in domains.values() if isinstance(each, ArrayOf))
    axes = {*spec.sizes, *(axis for a in arrays for shape in list_shapes(a) for axis in shape)}
    return domains | {
        name: msgspec.structs.replace(domain, max=times * domain.max)
        for name, domain in domains.items()
        if name in axes and isinstance(domain, Integer) and isinstance(domain.max, int)
    }


def is_beyond(domain: Domain | None, value: float) -> bool:
    """Whether a number lies outside those of a domain's bounds that are not expressions."""
    if not isinstance(domain, Integer | Number):
        return False
    low, high = domain.min, domain.max
    return (not isinstance(low, str) and value < low) or (
        not isinstance(high, str) and value > high
    )


def list_shapes(array: ArrayOf) -> list[list[Size]]:
    """The shapes to choose from."""
    if array.shape and isinstance(array.shape[0], list):
        return cast(list[list[Size]], array.shape)
    return [cast(list[Size], array.shape)]


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
