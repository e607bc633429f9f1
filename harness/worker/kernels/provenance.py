"""Sees that an entry's result comes from a kernel, and not from torch or NumPy.

torch may allocate, copy and rearrange, and may compute on tensors that owe nothing to the inputs.
What else it computes is marked, and is refused only when it reaches a kernel or the result. So an
assertion or a print that compares with torch does no harm.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from typing import Any, Literal, NamedTuple

import torch
from torch.overrides import TorchFunctionMode

from harness.devices import Device
from harness.internals.torch import without_overrides
from harness.protocol.messages import Frame, RunError
from harness.worker.kernels.as_on_gpu import AsOnGpu
from harness.worker.kernels.faults import list_frames, make_fault
from harness.worker.kernels.unwritten import find_unwritten, mark_unwritten
from harness.worker.tracebacks import Refusal
from harness.worker.tracing import find_tensors

COPYING = frozenset(
    """
    contiguous clone __deepcopy__ copy_ to type type_as cpu cuda float double half bfloat16 int long
    tensor as_tensor asarray reshape reshape_as flatten ravel cat concat concatenate stack hstack
    vstack dstack column_stack pad repeat tile flip roll resize_ __set__
    as_strided_ detach_ requires_grad_ squeeze_ unsqueeze_ t_ transpose_
    """.split()  # noqa: SIM905
)
# These copy too, unless the inputs' values say which elements to take.
INDEXING = {"__getitem__", "index_select", "gather", "take", "take_along_dim", "repeat_interleave"}
# These ignore the values of their first argument.
ALLOCATING = re.compile(r"new(_\w+)?|\w+_like|zero_|fill_")
UNINITIALISED = re.compile(r"(new_)?empty(_like|_strided)?")
IN_PLACE = re.compile(r"\w*[^_]_(\.\w+)?|__(setitem|i(?!ndex|nt|ter|nvert)\w+)__")
# These take a tensor's values where they cannot be followed. Counts and labels may go: they steer.
ESCAPING = {"item", "tolist", "numpy", "__array__", "__dlpack__", "__float__", "__int__", "apply_"}
RULE = "The answer must come from a Triton kernel: torch may only allocate, copy and rearrange"


class Computed(NamedTuple):
    """Where torch first computed on the inputs, or on what a kernel wrote."""

    name: str
    frames: list[Frame]


Origin = Literal["constant", "data"] | Computed
current: "Provenance | None" = None


def call_watched(entry: Callable[..., Any], device: Device, /, *args: Any, **kwargs: Any) -> Any:
    global current
    current = watch = Provenance()
    watch.set_origin(find_tensors([args, list(kwargs.values())]), "data")
    try:
        with watch, nullcontext() if device.is_gpu else AsOnGpu():
            result = entry(*args, **kwargs)
    finally:
        current = None
    with without_overrides():
        for tensor in find_tensors(result):
            watch.check_result(tensor)
    return result


class Provenance(TorchFunctionMode):
    def __init__(self) -> None:
        super().__init__()
        self.origins: dict[int, Origin] = {}  # by the address of a storage
        self.storages: dict[int, object] = {}  # kept alive, so that no address is used twice
        self.grid: tuple[int, ...] | None = None  # of the last launch
        self.launch: list[Frame] = []
        self.spread: list[Frame] | None = None  # where a value made of unwritten memory was stored

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs, name = kwargs or {}, str(getattr(func, "__name__", ""))
        used = args[1:] if ALLOCATING.fullmatch(name) else args
        sources = list(find_tensors([used, [v for k, v in kwargs.items() if k != "out"]]))
        origin = self._merge(sources)
        if name in ESCAPING and origin != "constant" and args[0].is_floating_point():
            raise _forbid(f"takes values out of a tensor, with `{name}`", list_frames())
        result = func(*args, **kwargs)
        if IN_PLACE.fullmatch(name) or kwargs.get("inplace") or kwargs.get("out") is not None:
            changed = list(find_tensors(args[:1] if result is None else result))
        else:  # a view has the origin of its storage
            given = set(map(_locate, find_tensors([args, list(kwargs.values())])))
            changed = [each for each in find_tensors(result) if _locate(each) not in given]
        if changed and origin == "data" and not self._only_copies(name, args, sources):
            origin = Computed(name.strip("_"), list_frames())
        self.set_origin(changed, origin)
        if UNINITIALISED.fullmatch(name):
            mark_unwritten(result)
        return result

    def set_origin(self, tensors: Iterable[torch.Tensor], origin: Origin) -> None:
        """A storage keeps the worse of its old origin and this one."""
        for tensor in tensors:
            if address := _locate(tensor):
                self.storages[address] = tensor.untyped_storage()
                self.origins[address] = max(self.origins.get(address, origin), origin, key=_rank)

    def note_launch(self, tensors: Iterable[torch.Tensor]) -> None:
        if isinstance(origin := self._merge(tensors), Computed):
            text = f"computes with torch's `{origin.name}`, and gives that to a kernel"
            raise _forbid(text, origin.frames)

    def note_written(self, addresses: list[int]) -> None:
        self.origins.update(dict.fromkeys(addresses, "data"))

    def check_result(self, tensor: torch.Tensor) -> None:
        origin = self.origins.get(_locate(tensor))
        if isinstance(origin, Computed):
            raise _forbid(f"computes its result with torch's `{origin.name}`", origin.frames)
        if origin is None and tensor.numel():
            raise _forbid("returns a tensor that no kernel wrote", [])
        if not len(unwritten := find_unwritten(tensor)):
            return
        element = f"{unwritten[0].tolist()} of the result" if tensor.ndim else "0 of the result"
        if self.spread:
            text = (
                f"Element {element} comes from memory that has no value yet. `torch.empty` "
                "leaves whatever was there; write it before you read it, or use `torch.zeros`."
            )
            raise make_fault("UnwrittenInput", text, self.spread)
        text = f"Element {element} was never written; nor were {len(unwritten) - 1} more"
        text = text if len(unwritten) > 1 else text.partition(";")[0]
        launch = f"The grid was {self.grid}." if self.grid else "No kernel was launched."
        text = f"{text}. The result has shape {tuple(tensor.shape)}. {launch}"
        raise make_fault(
            "UnwrittenOutput" if origin == "data" else "NothingWritten", text, self.launch
        )

    def _merge(self, tensors: Iterable[torch.Tensor]) -> Origin:
        origins = (self.origins.get(_locate(each), "constant") for each in tensors)
        return max(origins, key=_rank, default="constant")

    def _only_copies(self, name: str, args: Any, sources: list[torch.Tensor]) -> bool:
        if name == "__setitem__":
            return self._merge(find_tensors(args[1])) == "constant"
        if name in INDEXING:
            return self._merge(sources[1:]) == "constant"
        return name in COPYING or bool(ALLOCATING.fullmatch(name))


def _rank(origin: Origin) -> int:
    return 2 if isinstance(origin, Computed) else int(origin == "data")


def _locate(tensor: torch.Tensor) -> int:
    with without_overrides():
        return tensor.untyped_storage().data_ptr() if tensor.layout == torch.strided else 0


def _forbid(what: str, frames: list[Frame]) -> Refusal:
    return Refusal(RunError("forbidden", f"{what}. {RULE}", frames=frames))
