"""Counts the passes of the submission's own lines, in whichever of its files they are."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from harness.protocol.messages import MAX_FRAMES
from harness.worker.cost.ledger import Ledger
from harness.worker.tracebacks import STEP_FILE, is_library


@contextmanager
def count_lines(ledger: Ledger) -> Iterator[None]:
    """It also opens the ledger for as long as each step runs."""
    codes = {}  # kept alive, so that no other takes the same id

    def watch_call(frame: FrameType, event: str, argument: Any) -> Any:
        code, callers = frame.f_code, ledger.site
        if code.co_filename == STEP_FILE and not ledger.is_open:
            ledger.weigh()  # forgets what the harness held since the last step
            ledger.is_open = True
            return watch_step
        if code.co_filename == STEP_FILE or is_library(code.co_filename):
            return None
        codes[id(code)] = code

        def watch_line(frame: FrameType, event: str, argument: Any) -> Any:
            if event == "line":
                here = code.co_filename, frame.f_lineno, code.co_name
                # A comprehension has a frame of its own, on the line that it is written in.
                is_inline = callers and callers[-1][:2] == here[:2]
                site = callers if is_inline else (*callers[1 - MAX_FRAMES :], here)
                ledger.note_pass((id(code), frame.f_lasti), site)
            elif event == "return":
                ledger.move_to(callers)
            return watch_line

        return watch_line

    def watch_step(frame: FrameType, event: str, argument: Any) -> Any:
        if event == "return":
            ledger.move_to(())
            ledger.is_open = False
        return watch_step

    sys.settrace(watch_call)
    try:
        yield
    finally:
        sys.settrace(None)
        ledger.is_open = False
