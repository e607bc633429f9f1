"""Records a trace of one case. Submissions and right solutions are traced alike."""

from collections.abc import Iterator
from contextlib import suppress
from types import FrameType
from typing import Any

import numpy as np
import torch
from msgspec.structs import replace
from torch.overrides import TorchFunctionMode

from harness.cases.case import Case
from harness.cases.values import Array, Exact, Value
from harness.devices import Device
from harness.internals.cpython import get_frame
from harness.internals.torch import without_overrides
from harness.protocol.messages import Frame
from harness.protocol.trace import MAX_ELEMENTS, MAX_NODES, NODE, PYTHON, Node, Trace
from harness.worker.line_watch import LineWatch
from harness.worker.run_case import run_case
from harness.worker.tensors import Packer
from harness.worker.tracebacks import STEP_FILE, is_library, make_frame

# These take a tensor's values where they cannot be followed: into Python, or into gradients.
ESCAPES = {"item", "tolist", "numpy", "__float__", "__int__", "backward"}
# These ignore the values of their first argument.
OVERWRITING = {"copy_", "fill_", "zero_", "__set__"}
ALONG_AN_AXIS = set(
    """
    softmax log_softmax logsumexp sum mean var std var_mean prod max min amax amin argmax argmin
    cumsum cumprod sort
    """.split()  # noqa: SIM905
)
RANDOM = ("rand", "normal", "uniform", "bernoulli", "multinomial", "exponential")


class TooLong(BaseException):
    """Not an Exception, so that a learner's `except Exception` does not hide it."""


def trace_case(case: Case, entry: dict[str, Any], device: Device = Device.CPU) -> Trace:
    recorder = _Recorder()
    packer = _NodePacker(recorder)
    with LineWatch(recorder.note_float) as watch:
        outcome = run_case(case, entry, device, within=recorder, packer=packer, watch_inputs=False)
    if not outcome.run_error:
        with suppress(ValueError):  # it is beyond the limits
            return Trace(recorder.nodes, outcome.values, watch.list_empty_loops())
    return Trace()


class _Recorder(TorchFunctionMode):
    def __init__(self) -> None:
        super().__init__()
        self.nodes: list[Node] = []
        self.room = MAX_ELEMENTS
        # By `id`. Each tensor is kept alive, so that no id or address is used twice.
        self.latest: dict[int, tuple[torch.Tensor, int]] = {}
        self.owners: dict[int, int] = {}  # by address, the first node in that memory ...
        self.writers: dict[int, int] = {}  # ... and the last that changed it
        self.escaped: list[int] = []

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs, name = kwargs or {}, str(getattr(func, "__name__", ""))[:100]
        if name == "__get__" and not isinstance(func(*args), torch.Tensor):  # such as `.shape`
            return func(*args)
        given = list(find_tensors([args, list(kwargs.values())]))
        parents = [self.find_node(tensor) for tensor in given]
        result = func(*args, **kwargs)
        made = given if result is None else list(find_tensors(result))
        frames, axis = _list_own_frames(get_frame(1)), _find_axis(name, args, kwargs)
        if name in OVERWRITING or name.endswith("_like") or name.startswith("new_"):
            parents = parents[1:]
        if name == "__get__" and _address(result) != _address(args[0]):  # `.grad`
            frames, parents = [], self.escaped
        elif any(isinstance(each, float) for each in (*args, *kwargs.values())):
            parents += self.escaped
        random = any(word in name for word in RANDOM) and name != "normalize"
        frame, caller = (frames[0], frames[-1]) if frames else (None, None)
        if name in ESCAPES and parents:
            array = self.nodes[parents[0]].array
            self.escaped.append(self.append(Node(array, name, frame, caller, parents[:1], False)))
        for tensor in made:
            array, known = self._read(tensor), self.latest.get(id(tensor))
            if not known or self.nodes[known[1]].array != array:
                sources = sorted(set(parents))
                node = Node(array, name, frame, caller, sources, tensor.requires_grad, axis, random)
                self._add(tensor, node, in_place=bool(known))
        return result

    def note_float(self, number: float, frame: Frame | None) -> None:
        """For code that uses no tensor. Each float is taken to come from the one before it."""
        if not self.latest:
            array, before = Array.of(np.array(number), "float64"), [len(self.nodes) - 1]
            parents = before if self.nodes and frame else []
            self.append(Node(array, PYTHON if frame else "", frame, frame, parents, False))

    def find_node(self, tensor: torch.Tensor) -> int:
        """The node that holds the tensor's present values."""
        array, known = self._read(tensor), self.latest.get(id(tensor))
        if known and self.nodes[known[1]].array == array:
            return known[1]
        node = Node(array, "", None, None, [], tensor.requires_grad)
        if known and (writer := self.writers.get(_address(tensor))) is not None:  # through a view
            is_whole = self.nodes[writer].array.size >= array.size
            parents = sorted({writer, writer if is_whole else known[1]})
            node = replace(self.nodes[writer], array=array, parents=parents, overwrites=None)
        return self._add(tensor, node, in_place=False)

    def _add(self, tensor: torch.Tensor, node: Node, in_place: bool) -> int:
        index, address = len(self.nodes), _address(tensor)
        if (owner := self.owners.setdefault(address, index)) != index and in_place:
            self.writers[address], node = index, replace(node, overwrites=owner)
        self.latest[id(tensor)] = tensor, index
        return self.append(node)

    def append(self, node: Node) -> int:
        self.room -= node.array.size
        if len(self.nodes) >= MAX_NODES or self.room < 0:
            raise TooLong
        self.nodes.append(node)
        return len(self.nodes) - 1

    def _read(self, tensor: torch.Tensor) -> Array:
        with without_overrides():
            real = torch.view_as_real(tensor.resolve_conj()) if tensor.is_complex() else tensor
        array = Packer(MAX_ELEMENTS).tensor(real)
        if not isinstance(array, Array) or array.data is None:
            raise TooLong
        return array


class _NodePacker(Packer):
    """Packs each tensor of a result as its node's index."""

    def __init__(self, recorder: _Recorder) -> None:
        super().__init__(MAX_ELEMENTS)
        self.recorder = recorder

    def pack(self, result: Any, depth: int = 0) -> Value:
        if type(result) in (int, float) and abs(result) < 2**63 and self.recorder.escaped:
            # What Python does with a number cannot be seen, so the last line that took one stands
            # for all of it.
            escaped = self.recorder.escaped
            last = self.recorder.nodes[escaped[-1]]
            array = Array.of(np.array(result), "float64")
            parents = escaped[-1:] if last.array.flat().tolist() == [result] else list(escaped)
            node = replace(last, array=array, parents=parents)
            return Exact(NODE, str(self.recorder.append(node)))
        if type(result) is float and self.recorder.nodes and not self.recorder.latest:
            return Exact(NODE, str(len(self.recorder.nodes) - 1))
        return super().pack(result, depth)

    def tensor(self, tensor: torch.Tensor) -> Value:
        with without_overrides():
            return Exact(NODE, str(self.recorder.find_node(tensor)))


def find_tensors(value: Any) -> Iterator[torch.Tensor]:
    if isinstance(value, torch.Tensor):
        yield value
    elif isinstance(value, list | tuple):
        for item in value:
            yield from find_tensors(item)


def _address(tensor: torch.Tensor) -> int:
    return tensor.untyped_storage().data_ptr()


def _list_own_frames(frame: FrameType | None) -> list[Frame]:
    """From the innermost, as far out as the step that made the call."""
    frames = []
    while frame and (code := frame.f_code).co_filename != STEP_FILE:
        if not is_library(code.co_filename):
            frames.append(make_frame(code.co_filename, frame.f_lineno, code.co_name))
        frame = frame.f_back
    return frames


def _find_axis(name: str, args: Any, kwargs: dict[str, Any]) -> int | None:
    """0 stands for all the axes at once."""
    if name not in ALONG_AN_AXIS or not (args and isinstance(args[0], torch.Tensor)):
        return None
    axis = kwargs.get("dim", kwargs.get("axis", args[1] if args[1:] else None))
    if type(axis) is int:
        return axis if axis < 0 else axis - args[0].ndim
    return 0 if axis is None else None
