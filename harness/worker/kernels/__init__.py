"""Runs the Triton kernels of a submission or a reference. docs/kernels.md gives the rules.

1. `prepare` imports Triton, and routes every launch through `launching`.
2. `launching` has Triton's compiler accept the kernel, and then runs it in Triton's interpreter.
   `memory` checks each load and store there. On a GPU, the compiled kernel runs afterwards.
3. `guard` wraps each entry in `provenance`, which sees that its result comes from a kernel.
"""

import functools
import os
from collections.abc import Callable
from typing import Any

from harness.devices import Device
from harness.internals.triton import INSTALL, OLDEST, explain_absence, is_installed
from harness.worker.kernels.provenance import call_watched
from harness.worker.tracebacks import Refusal


@functools.cache
def prepare(device: Device) -> str | None:
    """Why kernels cannot run here, if they cannot. Call it before anything imports Triton."""
    if device not in (Device.CPU, Device.CUDA):
        return f"--device {device}: Triton's kernels run on cpu, in its interpreter, or on cuda"
    if not is_installed():
        return f"this problem needs Triton, and {explain_absence()}"
    os.environ["TRITON_CACHE_DIR"] = os.path.abspath(".triton")
    try:
        import triton

        if tuple(map(int, triton.__version__.split(".")[:2])) < OLDEST:
            return f"Triton {triton.__version__} is too old; get a later one with: {INSTALL}"
        from harness.worker.kernels import launching

        launching.install(device)
    except (Exception, Refusal) as error:
        return f"this problem needs Triton, which fails here: {type(error).__name__}: {error}"
    return None


def guard(entries: dict[str, Any], device: Device) -> dict[str, Callable[..., Any]]:
    return {name: functools.partial(call_watched, each, device) for name, each in entries.items()}
