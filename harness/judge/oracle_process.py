"""The process that runs references, known mistakes and checks. It never runs a submission."""

import inspect
import sys
import warnings
from collections.abc import Iterator
from types import ModuleType

import msgspec

from harness.cases.case import Case
from harness.cases.values import Code, Value
from harness.judge.expected import Check, Checked, Derive, Open
from harness.judge.tolerance import derive
from harness.runner.blame import trouble_from
from harness.runner.box import Handler
from harness.runner.tensors import to_torch
from harness.runner.worker import CASE, encode, make_repeatable

REQUEST: msgspec.msgpack.Decoder[Open | Derive | Check] = msgspec.msgpack.Decoder(
    Open | Derive | Check
)


def handler() -> Handler:
    make_repeatable()
    warnings.simplefilter("ignore")
    return Reference().handle


class Reference:
    entry: str

    def __init__(self) -> None:
        sys.modules["__reference__"] = ModuleType("__reference__")
        self.names = vars(sys.modules["__reference__"])

    def handle(self, content: bytes) -> Iterator[bytes]:
        match request := REQUEST.decode(content):
            case Open():
                yield encode(self.open(request))
            case Derive():
                entry = {self.entry: self.names[request.name]}
                for raw, tolerance in request.cases:
                    yield encode(derive(CASE.decode(raw), entry, tolerance, request.as_written))
            case Check():
                for name, raw, values in request.results:
                    yield encode(self.check(name, CASE.decode(raw), values))

    def open(self, request: Open) -> Checked:
        self.entry = request.entry
        self.names["__file__"] = request.file
        try:
            exec(compile(request.source, request.file, "exec", dont_inherit=True), self.names)
        except Exception as error:
            return Checked(fault=trouble_from(error))
        defined = request.entry in self.names
        return Checked(None if defined else f"it does not define `{request.entry}`")

    def check(self, name: str, case: Case, values: list[Value]) -> Checked:
        inputs = {key: value for key, value in case.inputs.items() if not isinstance(value, Code)}
        try:
            function = self.names[name]
            wanted = list(inspect.signature(function).parameters)[1:]
            function(list(map(to_torch, values)), *(to_torch(inputs[key]) for key in wanted))
        except AssertionError as error:
            return Checked(str(error) or f"it fails the check `{name}`")
        except Exception as error:
            return Checked(fault=trouble_from(error))
        return Checked()
