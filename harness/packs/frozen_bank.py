"""A bank as a pack stores it.

People keep packs, so the stored form is spelt out here, apart from the engine's own structs.
Those may change freely; a change to these needs a new `PACK_VERSION`, and a reader for the old.
"""

from typing import Any, Literal

import msgspec
from msgspec import Struct, field
from msgspec.structs import asdict

from harness.cases.case import Case, Step
from harness.cases.values import Array, Code, Dict, Exact, List, Opaque, Tuple, Value
from harness.errors import UsageError
from harness.oracle.bank import Bank, BankCase, GroupInfo
from harness.oracle.cost_limit import CostLimit, limit_largest_tensor
from harness.oracle.expected import Expected, ExpectedValue
from harness.packs.manifest import Pack, Packed
from harness.protocol.messages import RunError
from harness.spec.model import TARGETS


class StoredResult(Struct):
    form: Any
    target: bytes = field(name="centre")  # float64
    allowance: bytes = field(name="slack")  # float32


class StoredLimit(Struct):
    """An efficiency group's, with the reference's own counts."""

    measure: Literal["loops", "lines", "operations", "arithmetic", "memory"]
    most: int | None
    growth: float
    pair: int
    reference: int
    operations: int
    sizes: dict[str, int]


class StoredCase(Struct, omit_defaults=True):
    group: str
    drawn: bool  # False for an example
    size: int
    steps: list[tuple[str, Literal["input", "do", "show", "gradients", "by"], bool]]
    inputs: dict[str, Any]
    seed: int
    room: int
    results: list[StoredResult | None]
    raises: str | None = None
    changes: tuple[str, ...] = ()
    forbids: tuple[str, ...] = ()
    largest_tensor: int | None = None
    edges: tuple[str, ...] = ()  # `group` is the first of these, if there are any ...
    drawn_by: str = ""  # ... and this is the group that drew the case
    numpy: bool = False
    opaque: tuple[str, ...] = ()
    up_to: dict[int, tuple[str, ...]] = {}  # by step
    targets: dict[str, str] = {}
    held_out: dict[str, Any] = {}
    max_loops: int | None = None
    limit: StoredLimit | None = None


class StoredGroup(Struct):
    weight: float
    of_values: bool
    is_edge: bool = False


class StoredBank(Struct):
    groups: dict[str, StoredGroup]
    cases: list[StoredCase]


def freeze(bank: Bank) -> bytes:
    groups = {
        name: StoredGroup(g.weight, g.of_values, g.is_edge) for name, g in bank.groups.items()
    }
    return msgspec.msgpack.encode(StoredBank(groups, list(map(_freeze_case, bank.cases))))


def load_frozen_bank(pack: Pack, packed: Packed) -> Bank:
    if not (bank := thaw(pack.cases(packed))).cases:
        reason = "only the official run can judge it"
        raise UsageError(f"the pack has no cases for {packed.id}: {reason}")
    return bank


def thaw(content: bytes) -> Bank:
    stored = msgspec.msgpack.decode(content, type=StoredBank)
    groups = {
        name: GroupInfo(g.weight, False, g.of_values, g.is_edge)
        for name, g in stored.groups.items()
    }
    return Bank(list(map(_thaw_case, stored.cases)), groups)


def _freeze_case(bank_case: BankCase) -> StoredCase:
    case, raised, limit = bank_case.case, bank_case.expected.raised, bank_case.limit
    results = [_freeze_result(want) if want else None for want in bank_case.expected.wants]
    return StoredCase(
        group=bank_case.credited_to,
        drawn=bank_case.choices is not None,
        size=bank_case.size,
        steps=[(step.code, step.role, step.kept) for step in case.steps],
        inputs={name: _freeze_value(value) for name, value in case.inputs.items()},
        seed=case.seed,
        room=case.room,
        results=results,
        raises=raised.types[0] if raised else None,
        changes=case.changes,
        forbids=case.forbids,
        largest_tensor=case.largest_tensor,
        edges=bank_case.edges,
        drawn_by=bank_case.group if bank_case.edges else "",
        numpy=case.numpy,
        opaque=case.opaque,
        up_to={at: step.up_to for at, step in enumerate(case.steps) if step.up_to},
        targets=bank_case.targets,
        held_out={name: _freeze_value(value) for name, value in bank_case.held_out.items()},
        max_loops=case.max_loops,
        limit=StoredLimit(**asdict(limit)) if limit and bank_case.is_efficiency else None,
    )


def _thaw_case(stored: StoredCase) -> BankCase:
    case = Case(
        steps=tuple(Step(*step, stored.up_to.get(at, ())) for at, step in enumerate(stored.steps)),
        inputs={name: _thaw_value(value) for name, value in stored.inputs.items()},
        seed=stored.seed,
        changes=stored.changes,
        forbids=stored.forbids,
        largest_tensor=stored.largest_tensor,
        max_loops=stored.max_loops,
        room=stored.room,
        numpy=stored.numpy,
        opaque=stored.opaque,
    )
    wants = list(map(_thaw_result, stored.results, case.steps))
    expected = Expected(wants, RunError("raised", "", [stored.raises]) if stored.raises else None)
    choices: list[int] | None = [] if stored.drawn else None
    group = stored.drawn_by or stored.group
    limit = CostLimit(**asdict(stored.limit)) if stored.limit else None
    return BankCase(
        group,
        case.encode(),
        expected,
        stored.size,
        check=TARGETS if stored.targets else None,
        choices=choices,
        edges=stored.edges,
        targets=stored.targets,
        held_out={name: _thaw_value(value) for name, value in stored.held_out.items()},
        limit=limit or limit_largest_tensor(stored.largest_tensor),
    )


def _freeze_result(want: ExpectedValue) -> StoredResult:
    return StoredResult(_freeze_value(want.form), want.target_bytes, want.allowance_bytes)


def _thaw_result(stored: StoredResult | None, step: Step) -> ExpectedValue | None:
    if stored is None:
        return None
    form = _thaw_value(stored.form)
    return ExpectedValue(form, stored.target, stored.allowance, step.up_to, step.role == "by")


def _freeze_value(value: Value) -> Any:
    match value:
        case Array(ndarray=True):
            return ["ndarray", value.dtype, value.shape, value.data]
        case Exact():
            return ["exact", value.kind, value.text]
        case Array():
            return ["tensor", value.dtype, value.shape, value.data, value.strided, value.recipe]
        case Tuple():
            return ["tuple", *map(_freeze_value, value.items)]
        case List():
            return ["list", *map(_freeze_value, value.items)]
        case Dict():
            items = {key: _freeze_value(item) for key, item in value.items.items()}
            if value.record:
                return ["dataclass", value.record, items]
            return ["loop" if value.loop else "dict", items]
        case Code():
            return ["code", value.source]
        case Opaque():
            return ["object", value.what]
    return value


def _thaw_value(stored: Any) -> Any:
    match stored:
        case ["tensor", dtype, shape, data, strided, recipe]:
            return Array(dtype, tuple(shape), data, strided=strided, recipe=recipe)
        case ["ndarray", dtype, shape, data]:
            return Array(dtype, tuple(shape), data, ndarray=True)
        case ["exact", kind, text]:
            return Exact(kind, text)
        case ["tuple", *items]:
            return Tuple(list(map(_thaw_value, items)))
        case ["list", *items]:
            return List(list(map(_thaw_value, items)))
        case ["dict" | "loop" as kind, items]:
            return Dict({key: _thaw_value(item) for key, item in items.items()}, kind == "loop")
        case ["dataclass", name, items]:
            return Dict({key: _thaw_value(item) for key, item in items.items()}, record=name)
        case ["code", source]:
            return Code(source)
        case ["object", what]:
            return Opaque(what)
    return stored
