"""Tells the learner's code from a library's, and turns an exception into a run error."""

import functools
import os
import traceback

import torch

from harness.internals.cpython import name_instruction
from harness.internals.torch import GPU_FAULT, NEEDS_VALUES, OUT_OF_MEMORY
from harness.places import list_library_folders
from harness.protocol.messages import MAX_FRAMES, MAX_TEXT, Frame, RunError
from harness.worker.tensors import escape_surrogates

STEP_FILE = "<case>"
TORCH = os.path.join(os.path.dirname(torch.__file__), "")  # which may be a checkout
LIBRARIES = ("<frozen ", "<string>", TORCH, *list_library_folders())


class Refusal(BaseException):
    """Ends a case with this run error. Not an Exception, which the learner's code might catch."""

    def __init__(self, run_error: RunError) -> None:
        self.run_error = run_error


@functools.cache
def is_library(file: str) -> bool:
    return file.startswith(LIBRARIES)


def make_frame(file: str, line: int | None, function: str) -> Frame:
    return Frame(_text(file.removeprefix(_get_scratch())), line or 0, _text(function))


def _get_scratch() -> str:
    return os.path.join(os.environ.get("HOME", ""), "")


def select_own_frames(stack: traceback.StackSummary) -> list[Frame]:
    frames = [
        make_frame(frame.filename, frame.lineno, frame.name)
        for frame in stack
        if frame.filename != STEP_FILE and not is_library(frame.filename)
    ]
    return list(dict.fromkeys(frames))[-MAX_FRAMES:]  # recursion repeats itself


def to_run_error(error: BaseException) -> RunError:
    if isinstance(error, Refusal):
        return error.run_error
    walk = traceback.walk_tb(error.__traceback__)
    stack = traceback.StackSummary.extract(walk, limit=-2000, lookup_lines=False)
    try:
        message = str(error).replace(_get_scratch(), "")
    except Exception:
        message = ""
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        stack.append(traceback.FrameSummary(error.filename, error.lineno, "<module>", line=""))
        message = error.msg
    frames = select_own_frames(stack)
    no_room = isinstance(error, RuntimeError) and any(words in message for words in OUT_OF_MEMORY)
    if no_room or isinstance(error, MemoryError | torch.OutOfMemoryError):
        return RunError("memory", "used more memory than it may", frames=frames)
    types = [_text(kind.__name__) for kind in type(error).__mro__[:32]]
    if GPU_FAULT in message:  # the context is lost, and every later call would fail too
        return RunError("crash", _text(f"made the GPU fail: {message}"), types, frames)
    needs_values = any(words in message for words in NEEDS_VALUES)
    return RunError("raised", _text(message), types, frames, _is_deliberate(error), needs_values)


def _is_deliberate(error: BaseException) -> bool:
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if last is None or is_library((code := last.tb_frame.f_code).co_filename):
        return False
    return name_instruction(code, last.tb_lasti) == "RAISE_VARARGS"


def _text(text: str) -> str:
    return escape_surrogates(text[:MAX_TEXT])[:MAX_TEXT]
