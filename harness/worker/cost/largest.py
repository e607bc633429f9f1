"""Watches a case whose only limit is `largest_tensor`.

Such cases may loop for long, and following every dispatched operation would make them several times
slower. So this looks only at what each of torch's functions returns.
"""

import traceback
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from harness.internals.cpython import get_frame
from harness.protocol.messages import Count
from harness.worker.tracebacks import select_own_frames


class LargestTensor(TorchFunctionMode):
    def __init__(self, most: int) -> None:
        super().__init__()
        self.most = most
        self.found = Count(0)  # the first tensor with more elements than that

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = func(*args, **kwargs) if kwargs else func(*args)
        if type(result) is torch.Tensor and result.numel() <= self.most:  # as it nearly always is
            return result
        for made in result if isinstance(result, tuple) else (result,):
            if (
                isinstance(made, torch.Tensor)
                and made.numel() > self.most
                and not self.found.amount
            ):
                self._note(made)
        return result

    def _note(self, tensor: torch.Tensor) -> None:
        held = tensor.untyped_storage().nbytes() // tensor.element_size()
        if held > self.most:  # a broadcast view takes no memory
            walk = traceback.walk_stack(get_frame(1))
            stack = traceback.StackSummary.extract(walk, lookup_lines=False)
            stack.reverse()
            elements = min(held, tensor.numel())
            self.found = Count(elements, select_own_frames(stack), "", tuple(tensor.shape)[:32])
