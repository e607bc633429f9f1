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
from msgspec.structs import replace

from harness.cases.case import CASE, Case
from harness.cases.values import Code, Value, from_python, to_python
from harness.confinement import steps
from harness.devices import Device
from harness.internals.cpython import register_source
from harness.oracle import requests
from harness.oracle.expected import Expected, select_compared
from harness.oracle.process.kernels import derive_mistake, remove_kernels
from harness.oracle.process.reads import Reads
from harness.oracle.process.siblings import allow_imports
from harness.oracle.process.tolerance import derive
from harness.oracle.requests import (
    Check,
    CountCost,
    Derive,
    Draw,
    DrawReply,
    Enter,
    Open,
    OracleReply,
    TraceRight,
)
from harness.protocol.channel import Handler
from harness.spec.model import Tolerance
from harness.worker import kernels
from harness.worker.cost.counting import count_case
from harness.worker.entries import bind_entries
from harness.worker.main import encode, settle
from harness.worker.run_case import run_case
from harness.worker.tensors import to_ndarray, to_tensor
from harness.worker.tracebacks import to_run_error
from harness.worker.tracing import trace_case

Request = Enter | Open | Derive | TraceRight | CountCost | Check | Draw
REQUEST: msgspec.msgpack.Decoder[Request] = msgspec.msgpack.Decoder(Request)
load_strategies = functools.cache(runpy.run_path)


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
                for raw, tolerance in request.cases:
                    yield encode(reference.derive(request, CASE.decode(raw), tolerance))
            case TraceRight():
                for name in request.names:
                    entry = reference.bind(name)
                    yield encode(trace_case(CASE.decode(request.case), entry))
            case CountCost():
                yield encode(count_case(CASE.decode(request.case), reference.bind()))
            case Check():
                for name, raw, values in request.results:
                    yield encode(reference.check(name, CASE.decode(raw), values))
            case Draw():
                yield encode(draw(request))
        yield encode(reads.take())

    return handle


def enter(request: Enter) -> OracleReply:
    """Confines this process. It may still import whatever is on the user's `sys.path`."""
    confinement = steps.confine(request.confine, [*request.readable, *sys.path])
    settle(request.confine.processes)
    warnings.simplefilter("ignore")
    return OracleReply(confinement.device_fault)


class Reference:
    opening: Open

    def __init__(self) -> None:
        sys.modules["__reference__"] = ModuleType("__reference__")
        self.names = vars(sys.modules["__reference__"])

    def open(self, request: Open) -> OracleReply:
        self.opening = request
        allow_imports(request.roots, request.parts)
        self.names["__file__"] = request.file
        if request.kernels:
            if fault := kernels.prepare(Device.CPU):
                return OracleReply(fault)
            register_source(request.file, request.source)  # which may not be the file's own text
        try:
            code = remove_kernels(request.source, request.file) if request.formulas else None
            exec(compile(code or request.source, request.file, "exec", 0, True), self.names)
        except Exception as error:
            return OracleReply(fault=to_run_error(error))
        absent = [name for name in request.entries if name not in self.names]
        return OracleReply(f"it does not define `{absent[0]}`" if absent else None)

    def bind(self, name: str | None = None) -> dict[str, Any]:
        """The entries, as the marked definition `name` has them or else as the solution does."""
        entries, formulas = self.opening.entries, self.opening.formulas
        name = name or entries[0]
        name = formulas[0] if formulas and name == entries[0] else name
        bound = bind_entries(self.names, entries, name)
        return kernels.guard(bound, Device.CPU) if self.opening.kernels else bound

    def derive(self, request: Derive, case: Case, tolerance: Tolerance | None) -> Expected:
        formulas = self.opening.formulas
        if not formulas or request.name in (self.opening.entries[0], *formulas):
            return derive(case, self.bind(request.name), tolerance, request.as_written)
        return derive_mistake(case, self.with_kernels.bind(request.name), self.bind(), tolerance)

    @functools.cached_property
    def with_kernels(self) -> "Reference":
        whole = Reference()
        opened = whole.open(replace(self.opening, formulas=[], kernels=True))
        if opened.fault or opened.objection:  # the host shows what a crashed oracle printed
            raise ImportError(opened.fault.message if opened.fault else opened.objection)
        return whole

    def check(self, name: str, case: Case, values: list[Value] | None) -> OracleReply:
        if name == requests.ANY_VALUES:
            return OracleReply()
        if values is None:
            entry = self.bind()
            values = select_compared(derive(case, entry, None, False), run_case(case, entry))
        inputs = {key: value for key, value in case.inputs.items() if not isinstance(value, Code)}
        try:
            function = self.names[name]
            wanted = list(inspect.signature(function).parameters)[1:]
            given = (to_python(inputs[k], to_ndarray if case.numpy else to_tensor) for k in wanted)
            function([to_python(value, to_tensor) for value in values], *given)
        except AssertionError as error:
            return OracleReply(str(error) or f"it fails the check `{name}`")
        except Exception as error:
            return OracleReply(fault=to_run_error(error))
        return OracleReply()


def draw(request: Draw) -> DrawReply:
    from harness.internals.hypothesis import draw_values

    try:
        function = load_strategies(request.file)[request.function]
        if (needs := list(inspect.signature(function).parameters)) and not request.arguments:
            return DrawReply(needs=needs)
        strategy = function(**{name: to_python(v) for name, v in request.arguments.items()})
        drawn = draw_values(strategy, request.seed, request.tries)
        return DrawReply([from_python(value, request.wide) for value in drawn])
    except Exception as error:
        return DrawReply(fault=f"{type(error).__name__}: {error}")
