"""Watches Python run a submission's lines: the floats that they make, and the loops they skip."""

import dis
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any

from harness.protocol.messages import MAX_FRAMES, Frame
from harness.worker.tracebacks import STEP_FILE, is_library, make_frame


class LineWatch:
    """A context. `note_float` gets each new float, with its line unless it is an argument."""

    def __init__(self, note_float: Callable[[float, Frame | None], None]) -> None:
        self.note_float = note_float
        self.lines_run: dict[CodeType, set[int]] = defaultdict(set)

    def __enter__(self) -> "LineWatch":
        sys.settrace(self._watch_call)
        return self

    def __exit__(self, *_: object) -> None:
        sys.settrace(None)

    def list_empty_loops(self) -> list[Frame]:
        """Those that were reached and never entered. A loop on a single line is not seen."""
        return [
            make_frame(code.co_filename, header, code.co_name)
            for code, lines in self.lines_run.items()
            for header, body in _list_loops(code)
            if header in lines and body and lines.isdisjoint(body)
        ][:MAX_FRAMES]

    def _watch_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        if code.co_filename == STEP_FILE or is_library(code.co_filename):
            return None
        seen: dict[str, float] = {}
        last_line: Frame | None = None

        def watch_line(frame: FrameType, event: str, argument: Any) -> Any:
            nonlocal last_line
            returned = {"return": argument} if event == "return" else {}
            for name, value in {**frame.f_locals, **returned}.items():
                if type(value) is float and seen.get(name) is not value:
                    seen[name] = value
                    self.note_float(value, last_line)
            self.lines_run[code].add(frame.f_lineno)
            last_line = make_frame(code.co_filename, frame.f_lineno, code.co_name)
            return watch_line

        return watch_line


def _list_loops(code: CodeType) -> Iterator[tuple[int, set[int]]]:
    """Each loop's own line, and the lines of its body."""
    spans = list(code.co_lines())
    for loop in dis.get_instructions(code):
        if loop.opname == "FOR_ITER" and loop.positions and (header := loop.positions.lineno):
            inside = (line for start, _, line in spans if loop.offset < start < loop.argval)
            yield header, {line for line in inside if line and line > header}
