"""The confined process that runs a problem's own code. It never runs a submission."""

import functools
import inspect
import runpy
import sys
import warnings
from collections.abc import Iterator
from types import ModuleType
from typing import Any

import msgspec

from harness.cases.case import Case
from harness.cases.values import Code, Value, from_python, to_python
from harness.judge.compare import results_of
from harness.judge.reads import Reads
from harness.judge.requests import ANY_VALUES, Answer, Check, Derive, Draw, Drew, Enter, Open
from harness.judge.tolerance import derive
from harness.runner import confine
from harness.runner.blame import trouble_from
from harness.runner.box import Handler
from harness.runner.perform import perform
from harness.runner.tensors import to_torch
from harness.runner.worker import CASE, encode, settle

Request = Enter | Open | Derive | Check | Draw
REQUEST: msgspec.msgpack.Decoder[Request] = msgspec.msgpack.Decoder(Request)


def handler() -> Handler:
    reference, reads = Reference(), Reads()

    def handle(content: bytes) -> Iterator[bytes]:
        """The answers, and then the files that were read for them."""
        match request := REQUEST.decode(content):
            case Enter():
                yield encode(enter(request))
                reads.take()
            case Open():
                reads.note_names_in(request.source, request.file)
                yield encode(reference.open(request))
            case Derive():
                entry = {reference.entry: reference.names[request.name]}
                for raw, tolerance in request.cases:
                    yield encode(derive(CASE.decode(raw), entry, tolerance, request.as_written))
            case Check():
                for name, raw, values in request.results:
                    yield encode(reference.check(name, CASE.decode(raw), values))
            case Draw():
                yield encode(draw(request))
        yield encode(reads.take())

    return handle


def enter(request: Enter) -> Answer:
    """A problem may also import what the user's own environment puts on the path."""
    guards = confine.confine(request.confine, [*request.readable, *sys.path])
    settle()
    warnings.simplefilter("ignore")
    return Answer(guards.device_fault)


class Reference:
    entry: str

    def __init__(self) -> None:
        sys.modules["__reference__"] = ModuleType("__reference__")
        self.names = vars(sys.modules["__reference__"])

    def open(self, request: Open) -> Answer:
        self.entry = request.entry
        self.names["__file__"] = request.file
        try:
            exec(compile(request.source, request.file, "exec", dont_inherit=True), self.names)
        except Exception as error:
            return Answer(fault=trouble_from(error))
        defined = request.entry in self.names
        return Answer(None if defined else f"it does not define `{request.entry}`")

    def check(self, name: str, case: Case, values: list[Value] | None) -> Answer:
        if name == ANY_VALUES:
            return Answer()
        if values is None:
            entry = {self.entry: self.names[self.entry]}
            values = results_of(derive(case, entry, None, False), perform(case, entry))
        inputs = {key: value for key, value in case.inputs.items() if not isinstance(value, Code)}
        try:
            function = self.names[name]
            wanted = list(inspect.signature(function).parameters)[1:]
            function(list(map(to_torch, values)), *(to_torch(inputs[key]) for key in wanted))
        except AssertionError as error:
            return Answer(str(error) or f"it fails the check `{name}`")
        except Exception as error:
            return Answer(fault=trouble_from(error))
        return Answer()


def draw(request: Draw) -> Drew:
    from harness.cases.engine import draw_values

    try:
        function = _names_in(request.file)[request.function]
        if (needs := list(inspect.signature(function).parameters)) and not request.arguments:
            return Drew(needs=needs)
        strategy = function(**{name: to_python(v) for name, v in request.arguments.items()})
        return Drew(list(map(from_python, draw_values(strategy, request.seed, request.tries))))
    except Exception as error:
        return Drew(fault=f"{type(error).__name__}: {error}")


@functools.cache
def _names_in(file: str) -> dict[str, Any]:
    return runpy.run_path(file)
