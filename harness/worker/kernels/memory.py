"""Checks each load, store and atomic of one launch, before it touches memory.

Every tensor argument gets a made-up address, in the middle of a vast region of its own. So a stray
pointer still shows which argument it came from, and can never land in another tensor by luck.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from harness.internals.triton.interpreter import is_unmasked
from harness.protocol.messages import Frame
from harness.worker.kernels.faults import list_frames, make_fault
from harness.worker.kernels.unwritten import holds_unwritten
from harness.worker.tracebacks import Refusal

REGION = 2**42  # bytes; a 32-bit offset cannot leave it
NO_ORDER = "Programs run at the same time and in no fixed order, so on a GPU the result would vary."


class Buffer:
    """A storage, which several arguments may share."""

    def __init__(self, contents: Any) -> None:
        self.contents = contents  # its bytes
        self.is_written = False
        # By an element's first byte: the first program to load it, and the last to store it, or 0.
        self.readers, self.writers = np.zeros((2, len(contents)), np.int32)


@dataclass
class Argument:
    name: str
    tensor: torch.Tensor
    buffer: Buffer
    start: int  # the made-up address of its buffer
    shift: int  # from made-up addresses to real ones


class Memory:
    def __init__(self) -> None:
        self.arguments: dict[int, Argument] = {}  # by the number of its region
        self.buffers: dict[int, Buffer] = {}  # by the address of its storage, on its own device
        self.programs: list[tuple[int, ...]] = [()]  # those started, counted from 1
        self.may_hold_lock = False
        self.race: Refusal | None = None  # it is raised last, as a missing mask often causes one
        self.spread: list[Frame] | None = None  # where a value made of unwritten memory was stored

    def place(self, name: str, tensor: torch.Tensor) -> int:
        """The address that the kernel gets. A tensor on a GPU is copied, and left as it was."""
        if (address := (storage := tensor.untyped_storage()).data_ptr()) not in self.buffers:
            whole = torch.empty(0, dtype=torch.uint8, device=tensor.device).set_(storage)
            self.buffers[address] = Buffer(whole.cpu().numpy())
        buffer, number = self.buffers[address], len(self.arguments) + 1
        start = number * REGION + REGION // 2
        shift = buffer.contents.ctypes.data - start
        self.arguments[number] = Argument(name, tensor, buffer, start, shift)
        return start + int(tensor.storage_offset()) * tensor.element_size()

    def start_program(self, index: tuple[int, ...]) -> None:
        self.programs.append(index)
        self.may_hold_lock = False

    def read(self, addresses: Any, mask: Any, size: int) -> Any:
        real = addresses.astype(np.int64)
        for argument, offsets, _ in self._translate(real, mask, size, "Read"):
            self._check_order(argument, offsets, "reads")
            if not self.may_hold_lock:
                readers = argument.buffer.readers
                readers[offsets[readers[offsets] == 0]] = len(self.programs) - 1
        return real.view(np.uint64)

    def write(self, addresses: Any, mask: Any, values: Any) -> Any:
        real = addresses.astype(np.int64)
        for argument, offsets, lanes in self._translate(real, mask, values.itemsize, "Write"):
            buffer, stored = argument.buffer, values.reshape(lanes.shape)[lanes]
            if buffer.writers[offsets].any() or buffer.readers[offsets].any():
                before = _gather(buffer, offsets, values.itemsize)  # the same value does no harm
                self._check_order(argument, offsets[before != stored.view(before.dtype)], "writes")
            buffer.writers[offsets], buffer.is_written = len(self.programs) - 1, True
            if self.spread is None and holds_unwritten(stored):
                self.spread = list_frames()
        return real.view(np.uint64)

    def update(self, addresses: Any, mask: Any, size: int) -> Any:
        real = addresses.astype(np.int64)
        for argument, offsets, _ in self._translate(real, mask, size, "Write"):
            self._check_order(argument, offsets, "updates")
            argument.buffer.is_written = True
            if holds_unwritten(_gather(argument.buffer, offsets, size)):
                raise make_fault(
                    "UnwrittenInput",
                    f"This atomic updates an element of `{argument.name}` that has no value yet. "
                    "`torch.empty` leaves whatever was in memory; start from `torch.zeros`.",
                )
        self.may_hold_lock = True  # locks are made of atomics, and put programs in an order
        return real.view(np.uint64)

    def _translate(
        self, addresses: Any, mask: Any, size: int, access: str
    ) -> Iterator[tuple[Argument, Any, Any]]:
        """Makes the addresses real. Gives each argument reached, its bytes, and the lanes used."""
        mask = np.asarray(mask).reshape(addresses.shape)
        regions = addresses // REGION
        if not (reached := regions[mask]).size:
            return
        for number in np.unique(reached) if (reached != reached[0]).any() else reached[:1]:
            if not (argument := self.arguments.get(int(number))):
                text = (
                    f"{self._name_program()} uses a pointer that leads into none of its tensors. "
                    "Pass the kernel each tensor itself, and not its `data_ptr()`."
                )
                raise make_fault("StrayPointer", text)
            lanes = mask & (regions == number)
            offsets = addresses[lanes] - argument.start
            if (outside := (offsets < 0) | (offsets + size > len(argument.buffer.contents))).any():
                raise self._describe_overrun(argument, offsets, outside, access)
            addresses[lanes] += argument.shift
            yield argument, offsets, lanes

    def _describe_overrun(
        self, argument: Argument, offsets: Any, outside: Any, access: str
    ) -> Refusal:
        offset, tensor = _count_elements(argument, offsets[outside][0]), argument.tensor
        steps = zip(tensor.shape, tensor.stride(), strict=True)
        last = sum((length - 1) * stride for length, stride in steps)
        layout = "" if tensor.is_contiguous() else f" and strides {tensor.stride()}"
        extent = f"its offsets run from 0 to {last}" if tensor.numel() else "it is empty"
        text = (
            f"{self._name_program()} {access.lower()}s `{argument.name}` at offset {offset}, out "
            f"of bounds. That tensor has shape {tuple(tensor.shape)}{layout}, so {extent}."
        )
        if is_unmasked() and not outside.all():
            text += f" This `tl.{'load' if access == 'Read' else 'store'}` has no mask."
            return make_fault(f"Unmasked{access}", text)
        return make_fault(f"OutOfBounds{access}", text)

    def _check_order(self, argument: Argument, offsets: Any, verb: str) -> None:
        """Notes a race if an earlier program used these elements, and either of the two writes."""
        uses = {"writes": argument.buffer.writers} if argument.buffer.is_written else {}
        uses |= {} if verb == "reads" else {"reads": argument.buffer.readers}
        for use, programs in uses.items():
            if self.race or self.may_hold_lock:
                return
            earlier = programs[offsets]
            if (clashes := (earlier != 0) & (earlier != len(self.programs) - 1)).any():
                offset = _count_elements(argument, offsets[clashes][0])
                other = self._name_program(earlier[clashes][0]).lower()
                text = f"{self._name_program()} {verb} `{argument.name}` at offset {offset}"
                self.race = make_fault("DataRace", f"{text}, which {other} {use}. {NO_ORDER}")

    def _name_program(self, number: int = -1) -> str:
        index = self.programs[number]
        return f"Program {index[0] if len(index) == 1 else index}"


def _gather(buffer: Buffer, offsets: Any, size: int) -> Any:
    """The elements that start at these bytes, as integers."""
    return buffer.contents[offsets[:, None] + np.arange(size)].view(f"i{size}").ravel()


def _count_elements(argument: Argument, byte: int) -> int:
    """The offset of that byte of its buffer, as the kernel would write it."""
    return int(byte // argument.tensor.element_size() - argument.tensor.storage_offset())
