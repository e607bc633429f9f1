"""Counts torch's operations where they are dispatched.

By then `einsum`, `reshape` and their like have been broken into what they really do, so a copy that
they make is seen, and a view costs nothing.
"""

import functools
import weakref
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import torch

from harness.internals.torch import count_nonzeros, watch_dispatch
from harness.worker.cost.arithmetic import count_torch_arithmetic
from harness.worker.cost.ledger import Ledger
from harness.worker.cost.patching import intercept

# These turn each element into a Python number, and dispatch nothing.
ELEMENT_LOOPS = ("tolist", "apply_", "map_", "map2_")
ADOPTS = "lift_fresh"  # how `torch.tensor` and `from_numpy` announce what they have made


@contextmanager
def count_tensors(ledger: Ledger) -> Iterator[None]:
    def loop(name: str, original: Callable[..., Any], tensor: Any, *args: Any, **more: Any) -> Any:
        ledger.note_loop(name, tensor.numel())
        return original(tensor, *args, **more)

    with ExitStack() as stack:
        for name in ELEMENT_LOOPS:
            stack.enter_context(intercept(torch.Tensor, name, loop))
        stack.enter_context(watch_dispatch(_Accounts(ledger).note))
        yield


class _Accounts:
    """Follows each storage that the case makes, until its last tensor has gone."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.sizes: dict[int, int] = {}  # in bytes, by each storage's id
        self.references: dict[int, object] = {}

    def note(self, name: str, is_view: bool, args: Any, kwargs: Any, result: Any) -> None:
        if not self.ledger.is_open:
            return
        made = _list_tensors([result])
        if len(made) > 1:  # as when a tensor is iterated over
            self.ledger.note_loop(name, len(made))
        if is_view and name != ADOPTS:
            self.ledger.note_operation(name, 0)
            return
        given = _list_tensors([*args, *kwargs.values()])
        for tensor in (each for each in made if each.layout is torch.strided):
            self._hold(name, tensor, given)
        counts = list(map(_count_stored, given)), list(map(_count_stored, made))
        self.ledger.note_operation(name, count_torch_arithmetic(name, args, given, *counts))

    def _hold(self, name: str, tensor: torch.Tensor, given: list[torch.Tensor]) -> None:
        storage = tensor.untyped_storage()
        if (key := id(storage)) not in self.sizes:
            others = (each.untyped_storage() for each in given if each.layout is torch.strided)
            if not storage.resizable() if name == ADOPTS else key in map(id, others):
                return  # NumPy's memory, or an input's
            self.sizes[key] = 0
            self.references[key] = weakref.ref(storage, functools.partial(self._release, key))
        if (size := storage.nbytes()) > self.sizes[key]:
            self.ledger.tensor_bytes += size - self.sizes[key]
            self.sizes[key] = size
            self.ledger.note_array(name, tensor.shape, size)

    def _release(self, key: int, _: object) -> None:
        self.ledger.tensor_bytes -= self.sizes.pop(key)


def _count_stored(tensor: torch.Tensor) -> int:
    return tensor.numel() if tensor.layout is torch.strided else count_nonzeros(tensor)


def _list_tensors(values: Iterable[Any]) -> list[torch.Tensor]:
    parts = (p for v in values for p in (v if isinstance(v, list | tuple) else (v,)))
    return [part for part in parts if isinstance(part, torch.Tensor)]
