"""The process that holds the staff's earlier parts. It never runs a submission's code.

It is confined as a worker is, and its own source is gone from its folder before the first call.
So even a part that opens whatever path it is given has nothing to give away.
"""

import operator
import os
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import msgspec
from torch import nn

from harness.protocol.channel import Handler
from harness.protocol.messages import Load, Part
from harness.worker.host import HOST
from harness.worker.main import REQUEST, Worker, encode
from harness.worker.parts.peer import Peer, Remote
from harness.worker.parts.stubs import OPERATORS

PLAIN = (bool, int, float, str, tuple, type(None))


def handler() -> Handler:
    worker, root = Worker(), os.getcwd()
    parts: list[Part] = []
    HOST.may_restart = False  # it would lose the objects that the submission refers to

    def handle(content: bytes) -> Iterator[bytes]:
        if parts:  # from now on, every request is a message from the submission's worker
            operations = dict(
                pair for part in parts for pair in _list_operations(part, worker.entry)
            )
            peer = Peer(_exchange, operations, _Proxy)
            peer.serve(_open(content))
            raise SystemExit  # it sent an answer to no call
        yield from worker.handle(content)
        if isinstance(request := REQUEST.decode(content), Load):
            parts.extend(request.parts)
            for path in (os.path.join(root, name) for name in request.submission.files):
                if os.path.isfile(path) and not os.path.islink(path):
                    os.unlink(path)

    return handle


def _exchange(message: bytes) -> bytes:
    HOST.send(message)
    HOST.send(encode(time.process_time()))
    HOST.notify()
    return _open(HOST.receive())


def _open(request: bytes) -> bytes:
    return msgspec.msgpack.decode(request, type=bytes)


def _list_operations(
    part: Part, entries: dict[str, Any]
) -> Iterator[tuple[str, Callable[..., Any]]]:
    """All that a submission may ask: the calls that the part's page describes."""
    entry = entries[part.name]
    if part.kind in ("function", "autograd"):
        yield part.name, entry.apply if part.kind == "autograd" else entry
        return
    yield part.name, partial(_construct, entry)
    for method in part.methods:
        yield f"{part.name}.{method}", partial(_call_method, entry, method)


def _construct(cls: type, /, *args: Any, **kwargs: Any) -> tuple[Any, list[Any]]:
    """The instance and, for a module, all that a copy of its layers needs."""
    instance = cls(*args, **kwargs)
    return instance, [
        (
            name,
            type(layer).__name__ if type(layer).__module__.startswith("torch.nn.") else "",
            {k: v for k, v in vars(layer).items() if isinstance(v, PLAIN) and k[0] != "_"},
            dict(layer.named_parameters(recurse=False)),
            dict(layer.named_buffers(recurse=False)),
        )
        for name, layer in (instance.named_modules() if isinstance(instance, nn.Module) else ())
    ]


def _call_method(
    cls: type,
    method: str,
    instance: Any,
    state: dict[str, Any],
    training: bool,
    /,
    *args: Any,
    **kwargs: Any,
) -> Any:
    """A module computes with the `state` of the submission's copy, and leaves its own there."""
    if not isinstance(instance, cls):
        raise TypeError(f"this is no {cls.__name__}")
    if not isinstance(instance, nn.Module):
        return getattr(instance, method)(*args, **kwargs)
    for name in dict(instance.named_parameters()) | dict(instance.named_buffers()):
        layer, _, last = name.rpartition(".")
        setattr(instance.get_submodule(layer), last, state[name])
    result = getattr(instance.train(training), method)(*args, **kwargs)
    state.update((name, buffer) for name, buffer in instance.named_buffers() if name in state)
    return result


class _Proxy(Remote):
    """An object of the submission's, such as a callback. What is done to it is done over there."""

    def __getattr__(self, name: str) -> Any:
        return self._peer.call("getattr", self, name)

    def __setattr__(self, name: str, value: Any) -> None:
        self._peer.call("setattr", self, name, value)


def _forward(name: str, reflected: bool) -> Callable[..., Any]:
    def method(self: _Proxy, /, *args: Any, **kwargs: Any) -> Any:
        return self._peer.call(name, *((*args, self) if reflected else (self, *args)), **kwargs)

    return method


for _name in OPERATORS:
    setattr(_Proxy, f"__{_name}__", _forward(_name, reflected=False))
    if hasattr(operator, f"i{_name}"):
        setattr(_Proxy, f"__r{_name}__", _forward(_name, reflected=True))
