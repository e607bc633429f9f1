"""Finds the loops of a submission that were reached and never entered."""

import dis
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, FrameType
from typing import Any

from harness.protocol.messages import MAX_FRAMES, Frame
from harness.worker.tracebacks import STEP_FILE, is_library, make_frame


@contextmanager
def finding_empty_loops(found: list[Frame]) -> Iterator[None]:
    """Afterwards, `found` has the `for` line of each. A loop on a single line is not seen."""
    lines_run: dict[CodeType, set[int]] = defaultdict(set)

    def note_line(frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        if code.co_filename == STEP_FILE or is_library(code.co_filename):
            return None
        lines_run[code].add(frame.f_lineno)
        return note_line

    sys.settrace(note_line)
    try:
        yield
    finally:
        sys.settrace(None)
    for code, lines in lines_run.items():
        for header, body in _list_loops(code):
            if header in lines and body and lines.isdisjoint(body) and len(found) < MAX_FRAMES:
                found.append(make_frame(code.co_filename, header, code.co_name))


def _list_loops(code: CodeType) -> Iterator[tuple[int, set[int]]]:
    """Each loop's own line, and the lines of its body."""
    spans = list(code.co_lines())
    for loop in dis.get_instructions(code):
        if loop.opname == "FOR_ITER" and loop.positions and (header := loop.positions.lineno):
            inside = (line for start, _, line in spans if loop.offset < start < loop.argval)
            yield header, {line for line in inside if line and line > header}
