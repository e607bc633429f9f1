"""Calls between two processes, in both directions, with gradients.

Each side answers only the operations in its table. So the staff's side decides all that a
submission can do with it, whatever the submission sends.
"""

import builtins
import itertools
import weakref
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import msgspec
import torch
from msgspec import Struct

from harness.worker.parts.packing import Packet, Writer, unpack, unpack_arrays, write_back

BACKWARD = "<backward>"


class Call(Struct, tag=True):
    operation: str
    arguments: Packet  # positional ones, and those by name
    finished: list[int]  # graphs whose gradients will not be asked for again


class Return(Struct, tag=True):
    result: Packet
    graph: int | None  # names what the gradients are computed from
    arguments: Packet | None  # as the call left them, if it changed them


class Raise(Struct, tag=True):
    kinds: list[str]
    message: str


MESSAGE: msgspec.msgpack.Decoder[Call | Return | Raise] = msgspec.msgpack.Decoder(
    Call | Return | Raise
)


class Remote:
    """An object that lies in the other process. It can be passed back, and nothing else."""

    _peer: "Peer"
    _number: int

    def __init__(self, peer: "Peer", number: int) -> None:
        vars(self).update(_peer=peer, _number=number)


class Peer:
    """One side. `exchange` sends a message and waits for the other side's next one.

    The staff's side has a `remote` class of its own, through which it can use the other's objects.
    """

    def __init__(
        self,
        exchange: Callable[[bytes], bytes],
        operations: Mapping[str, Callable[..., Any]],
        remote: type[Remote] = Remote,
    ) -> None:
        self.exchange = exchange
        self.operations = {**operations, BACKWARD: self._differentiate}
        self.remote = remote
        self.is_staff = remote is not Remote
        self.own: dict[int, Any] = {}  # the objects that the other side knows of, by `id`
        self.theirs: dict[int, Remote] = {}
        self.graphs: dict[int, tuple[list[Any], list[Any]]] = {}  # a call's outputs and inputs
        self.finished: list[int] = []
        self.numbers = itertools.count()

    def call(self, operation: str, /, *args: Any, **kwargs: Any) -> Any:
        sent, inputs = self._pack((args, kwargs))
        if not torch.is_grad_enabled():
            sent.live, inputs = [], []
        finished, self.finished = self.finished, []
        message = self.serve(self.exchange(msgspec.msgpack.encode(Call(operation, sent, finished))))
        if isinstance(message, Raise):
            raise _rebuild_error(message)
        if changed := message.arguments:
            write_back((args, kwargs), unpack(changed.body, unpack_arrays(changed), self._resolve))
        arrays = unpack_arrays(result := message.result)
        if message.graph is not None:
            outputs = [arrays[at] for at in result.live]
            joined = _Bridge.apply(self, message.graph, outputs, *inputs)  # type: ignore[no-untyped-call]
            for at, output in zip(result.live, joined, strict=True):
                arrays[at] = output
        else:
            _require_gradients(result, arrays)
        return unpack(result.body, arrays, self._resolve)

    def serve(self, content: bytes) -> Return | Raise:
        """Answers the other side's calls, until it answers ours."""
        while isinstance(message := MESSAGE.decode(content), Call):
            try:
                answer: Return | Raise = self._answer(message)
            except Exception as error:
                answer = Raise([kind.__name__ for kind in type(error).__mro__], str(error))
            content = self.exchange(msgspec.msgpack.encode(answer))
        return message

    def _answer(self, call: Call) -> Return:
        for number in call.finished:
            self.graphs.pop(number, None)
        arrays = unpack_arrays(call.arguments)
        _require_gradients(call.arguments, arrays)
        args, kwargs = unpack(call.arguments.body, arrays, self._resolve)
        inputs = [arrays[at] for at in call.arguments.live]
        result, outputs = self._pack(self.operations[call.operation](*args, **kwargs))
        graph = next(self.numbers) if inputs and outputs else None
        if graph is not None:
            self.graphs[graph] = outputs, inputs
        after, _ = self._pack((args, kwargs))
        is_same = (after.body, after.arrays) == (call.arguments.body, call.arguments.arrays)
        return Return(result, graph, None if is_same else after)

    def _differentiate(self, graph: int, gradients: list[Any]) -> tuple[Any, ...]:
        outputs, inputs = self.graphs[graph]
        # Passing the gradients as an argument would make torch import its compiler.
        with torch.enable_grad():
            total: Any = sum((a * b).sum() for a, b in zip(outputs, gradients, strict=True))
        return torch.autograd.grad(total, inputs, retain_graph=True, allow_unused=True)

    def _pack(self, value: Any) -> tuple[Packet, list[Any]]:
        """The packet, and the tensors in it that require a gradient."""
        # A submission cannot reach into the staff's objects, so it gets a dataclass as a copy.
        writer = Writer(self._refer, copies_records=self.is_staff)
        packet = writer.pack(value)
        return packet, [writer.arrays[at] for at in packet.live]

    def _refer(self, thing: Any) -> list[Any]:
        if isinstance(thing, Remote):
            return [not self.is_staff, thing._number]
        self.own[id(thing)] = thing
        return [self.is_staff, id(thing)]

    def _resolve(self, reference: list[Any]) -> Any:
        """A reference says whether the object lies on the staff's side, and gives its number."""
        is_staffs, number = reference
        if is_staffs == self.is_staff:
            return self.own[number]
        return self.theirs.setdefault(number, self.remote(self, number))


class _Bridge(torch.autograd.Function):
    """Joins a call's outputs to its inputs, so that the other side computes the gradients."""

    @staticmethod
    def forward(ctx: Any, peer: Peer, graph: int, outputs: list[Any], *inputs: Any) -> Any:
        ctx.differentiate = partial(peer.call, BACKWARD, graph)
        weakref.finalize(ctx.differentiate, lambda: peer.finished.append(graph))
        return tuple(outputs)

    @staticmethod
    def backward(ctx: Any, *gradients: Any) -> Any:
        return None, None, None, *ctx.differentiate(list(gradients))


def _require_gradients(packet: Packet, arrays: list[Any]) -> None:
    for at in packet.live:
        arrays[at].requires_grad_()


def _rebuild_error(raised: Raise) -> Exception:
    """The nearest of Python's own exceptions."""
    kinds = (getattr(builtins, name, None) for name in raised.kinds)
    known = (k for k in kinds if isinstance(k, type) and issubclass(k, Exception))
    kind = next((k for k in known if not issubclass(k, UnicodeError)), RuntimeError)
    return kind(raised.message)
