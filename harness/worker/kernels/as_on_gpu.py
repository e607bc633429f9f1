"""Lets a function that was written for a GPU launch its kernels where there is none."""

from typing import Any

import torch
from torch.overrides import TorchFunctionMode

IS_CUDA: Any = torch.Tensor.is_cuda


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
