"""Runs a case that the host is timing, and says how much of that time its steps took.

The host believes this only of the reference. The rest of the reference's time went on carrying the
inputs and results, which takes the submission just as long.
"""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

import torch
from msgspec.structs import replace

from harness.cases.case import Case
from harness.cases.values import Value
from harness.devices import Device
from harness.protocol.messages import Outcome
from harness.worker.run_case import run_case
from harness.worker.tensors import Packer


def time_case(
    case: Case,
    entry: dict[str, Any],
    device: Device = Device.CPU,
    *,
    within: AbstractContextManager[Any] | None = None,
) -> Outcome:
    watch = _Stopwatch(case, device)
    with within or nullcontext():
        outcome = run_case(
            case, entry, device, within=watch.count(+1), packer=watch, watch_inputs=False
        )
    return replace(outcome, seconds=watch.seconds)


class _Stopwatch(Packer):
    """It is the packer too, so as to stop while a result is packed."""

    def __init__(self, case: Case, device: Device) -> None:
        super().__init__(case.room, case.opaque)
        self.device = device
        self.seconds = 0.0

    @contextmanager
    def count(self, sign: int) -> Iterator[None]:
        start = self._read()
        try:
            yield
        finally:
            self.seconds += sign * (self._read() - start)

    def pack(self, result: Any, depth: int = 0) -> Value:
        with nullcontext() if depth else self.count(-1):
            return super().pack(result, depth)

    def _read(self) -> float:
        if self.device.is_gpu:  # a call returns before its work is done
            getattr(torch, self.device).synchronize()
        return time.perf_counter()
