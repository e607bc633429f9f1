"""Lets a function that was written for a GPU launch its kernels where there is none."""

from contextlib import nullcontext
from types import SimpleNamespace
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

IS_CUDA: Any = torch.Tensor.is_cuda
A100 = SimpleNamespace(
    name="Triton's interpreter", major=8, minor=0, multi_processor_count=108, warp_size=32,
    total_memory=40 * 2**30, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048,
    shared_memory_per_block=49152, shared_memory_per_multiprocessor=167936,
)  # fmt: skip


def imitate_cuda() -> None:
    """Answers what launchers ask of `torch.cuda`. `is_available` stays false, as torch heeds it."""
    vars(torch.cuda).update(
        synchronize=lambda device=None: None,
        set_device=lambda device: None,
        current_device=lambda: 0,
        device=lambda device: nullcontext(),
        get_device_name=lambda device=None: A100.name,
        get_device_capability=lambda device=None: (A100.major, A100.minor),
        get_device_properties=lambda device=None: A100,
    )


class AsOnGpu(TorchFunctionMode):
    """Every tensor says that it `is_cuda`, and one that is sent to "cuda" stays on the CPU."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if getattr(func, "__self__", None) is IS_CUDA:
            return True
        if func is torch.Tensor.cuda:
            return args[0]
        if func is torch.Tensor.to:
            args = tuple(map(_to_cpu, args))
        if "device" in kwargs:
            kwargs = kwargs | {"device": _to_cpu(kwargs["device"])}
        return func(*args, **kwargs)


def _to_cpu(value: Any) -> Any:
    is_gpu = isinstance(value, str | torch.device) and str(value).startswith("cuda")
    return "cpu" if is_gpu else value
