"""What the harness needs of torch beyond its documented interface.

Importing this module does not import torch, so the host can use it too.
"""

import functools
import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import FunctionType
from typing import Any

# The compiler loads on first use, as by `torch.cond`, and takes seconds.
COMPILER_MODULES = ("sympy", "torch.fx.experimental.symbolic_shapes", "torch._dynamo")
# torch has no exception classes for these, so they are told by its messages.
OUT_OF_MEMORY = ("can't allocate memory", "not enough memory", "std::bad_alloc")
GPU_FAULT = "CUDA error"
NEEDS_VALUES = (
    "meta tensor",
    "meta device type",
    "Meta' backend",
    "Meta tensors",
    "data-dependent",
)
# Files that pass a call on: `Module.__call__`, or one built-in that is written with another.
FORWARDING_FILES = """
    nn/modules/module.py nn/modules/container.py nn/modules/activation.py nn/modules/loss.py
    nn/functional.py overrides.py _ops.py _jit_internal.py distributions/ masked/
""".split()  # noqa: SIM905


def list_forwarding_files() -> list[str]:
    import torch

    folder = os.path.dirname(torch.__file__)
    return [os.path.join(folder, *path.split("/")) for path in FORWARDING_FILES]


def list_private_namespaces() -> dict[str, Any]:
    """Where functions such as `F.gelu` are defined."""
    import torch

    return {"torch._C._nn": torch._C._nn}


def is_operator(thing: object) -> bool:
    """Such as `torch.ops.aten.add`, whose overloads are its attributes."""
    import torch

    return isinstance(thing, torch._ops.OpOverloadPacket)


def set_deterministic(enabled: bool, warn_only: bool) -> None:
    """`torch.use_deterministic_algorithms`, which would import the compiler."""
    import torch

    torch._C._set_deterministic_algorithms(enabled, warn_only=warn_only)


def without_overrides() -> AbstractContextManager[object]:
    """A context in which neither a tensor subclass nor a mode sees torch's calls."""
    import torch

    context: AbstractContextManager[object] = torch._C.DisableTorchFunction()
    return context


def watch_dispatch(note: Callable[[str, bool, Any, Any, Any], None]) -> AbstractContextManager[Any]:
    """A context in which `note` is told of each operation that reaches a kernel.

    It gets the name, whether the result is a view, the arguments, the keywords and the result.
    """
    mode: AbstractContextManager[Any] = _define_dispatch_watch()(note)
    return mode


@functools.cache
def _define_dispatch_watch() -> Any:
    import torch
    from torch.utils._python_dispatch import TorchDispatchMode

    class DispatchWatch(TorchDispatchMode):
        def __init__(self, note: Callable[..., None]) -> None:
            super().__init__()  # type: ignore[no-untyped-call]
            self.note = note

        @classmethod
        def _should_skip_dynamo(cls) -> bool:
            return False  # skipping the compiler would import it

        def __torch_dispatch__(
            self, op: Any, types: Any, args: Any = (), kwargs: Any = None
        ) -> Any:
            kwargs = kwargs or {}
            if torch.is_inference_mode_enabled():  # then such as `einsum` arrive whole
                with self:
                    if (result := op.decompose(*args, **kwargs)) is not NotImplemented:
                        return result
            result = op(*args, **kwargs)
            name = op.overloadpacket.__name__
            self.note(name, op.is_view or name == "_unsafe_view", args, kwargs, result)
            return result

    return DispatchWatch


def count_nonzeros(sparse: Any) -> int:
    """The elements that a sparse tensor stores."""
    return int(sparse._nnz())


def find_base(tensor: Any) -> Any:
    """The tensor that this one is a view of, or else itself."""
    return tensor if tensor._base is None else tensor._base


@contextmanager
def restoring_modes_and_hooks() -> Iterator[None]:
    """Undoes `set_default_device`, modes that were never left, and hooks on all modules."""
    import torch

    modes = torch._C._len_torch_function_stack()
    try:
        yield
    finally:
        while torch._C._len_torch_function_stack() > modes:
            torch._C._pop_torch_function_stack()
        vars(torch._GLOBAL_DEVICE_CONTEXT).clear()
        for name, hooks in vars(torch.nn.modules.module).items():
            if name.startswith("_global_") and isinstance(hooks, dict):
                hooks.clear()


def remove_compilers(thing: Any) -> Any:
    """The plain function or module behind `torch.compile` or `torch.jit.script`, else `thing`."""
    # A wrapper copies the `__module__` of what it wraps, but its globals show where it was defined.
    is_function = type(thing) is FunctionType
    module = thing.__globals__.get("__name__") if is_function else type(thing).__module__
    if not str(module).startswith(("torch._dynamo.", "torch.jit")):
        return thing
    for name in ("__wrapped__", "_torchdynamo_inline", "_orig_mod"):
        if (plain := getattr(thing, name, None)) is not None:
            return remove_compilers(plain)
    return thing
