"""Ends a case because of what a kernel, or the function that launches it, has done."""

import traceback
from collections.abc import Sequence

from harness.internals.cpython import get_frame
from harness.protocol.messages import KERNEL_FAULT, MAX_TEXT, Frame, RunError
from harness.worker.tracebacks import Refusal, select_own_frames


def list_frames(inner: Sequence[traceback.FrameSummary] = ()) -> list[Frame]:
    """The learner's lines that are running now, followed by theirs among `inner`."""
    stack = traceback.StackSummary.extract(traceback.walk_stack(get_frame()), lookup_lines=False)
    stack[:] = [*reversed(stack), *inner]
    return select_own_frames(stack)


def make_fault(name: str, message: str, frames: list[Frame] | None = None) -> Refusal:
    """It reads as an exception of that name. The name alone ties it to a known mistake."""
    frames = list_frames() if frames is None else frames
    types = [name, KERNEL_FAULT]
    return Refusal(RunError("raised", message[:MAX_TEXT], types, frames, deliberate=True))
