"""Runs one case, and counts what it costs."""

import gc
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from msgspec.structs import replace

from harness.cases.case import Case
from harness.devices import Device
from harness.internals.cpython import tracing_array_memory
from harness.protocol.messages import Cost, Outcome
from harness.worker.cost.largest import LargestTensor
from harness.worker.cost.ledger import Ledger
from harness.worker.cost.lines import count_lines
from harness.worker.cost.ndarrays import Counted, count_ndarrays
from harness.worker.cost.tensors import count_tensors
from harness.worker.run_case import run_case
from harness.worker.tensors import to_ndarray


def count_case(
    case: Case,
    entry: dict[str, Any],
    device: Device = Device.CPU,
    *,
    within: AbstractContextManager[Any] | None = None,
) -> Outcome:
    """The run that is counted is the one whose results are judged."""
    if case.largest_tensor:
        watch = LargestTensor(case.largest_tensor)
        outcome = run_case(case, entry, device, within=_nest(watch, within or nullcontext()))
        return replace(outcome, cost=Cost(largest_tensor=watch.found))
    with within or nullcontext():
        outcome = _count(case, entry, device, subclass=True)
        if outcome.run_error and outcome.run_error.kind == "raised":
            # Sound code may insist on a plain array. Then only its lines and memory are counted.
            return _count(case, entry, device, subclass=False)
        return outcome


def _count(case: Case, entry: dict[str, Any], device: Device, *, subclass: bool) -> Outcome:
    ledger = Ledger(case.max_loops)

    @contextmanager
    def counting() -> Iterator[None]:
        with (
            _without_collections(),
            count_ndarrays() if subclass else nullcontext(),
            count_tensors(ledger),
            tracing_array_memory(),
            count_lines(ledger),
        ):
            yield

    tensor = (lambda array: to_ndarray(array).view(Counted)) if case.numpy and subclass else None
    Counted.ledger = ledger
    outcome = run_case(case, entry, device, tensor=tensor, within=counting())
    return replace(Outcome() if ledger.is_stopped else outcome, cost=ledger.close())


@contextmanager
def _nest(outer: AbstractContextManager[Any], inner: AbstractContextManager[Any]) -> Iterator[None]:
    with outer, inner:
        yield


@contextmanager
def _without_collections() -> Iterator[None]:
    """When a cycle of references is collected depends on all that ran before."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
