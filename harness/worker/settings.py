"""Undoes the process-wide settings that a submission's top level leaves behind.

They are no part of an answer: `harness.check`, which copies the answer alone, never sees them.
"""

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np
import torch

from harness.internals.torch import restoring_modes_and_hooks, set_deterministic

# Each setting's getter and setter.
SETTINGS: list[tuple[Callable[[], Any], Callable[[Any], Any]]] = [
    (torch.get_default_dtype, torch.set_default_dtype),
    (torch.is_inference_mode_enabled, lambda mode: _enter_for_good(torch.inference_mode(mode))),
    (torch.is_grad_enabled, torch.set_grad_enabled),
    (torch.is_anomaly_enabled, torch.set_anomaly_enabled),
    (torch.get_num_threads, torch.set_num_threads),
    (
        lambda: (
            torch.are_deterministic_algorithms_enabled(),
            torch.is_deterministic_algorithms_warn_only_enabled(),
        ),
        lambda was: set_deterministic(*was),
    ),
    *(
        (partial(torch.is_autocast_enabled, device), partial(torch.set_autocast_enabled, device))
        for device in ("cpu", "cuda", "mps")
    ),
    *(
        (partial(getattr, holder, name), partial(setattr, holder, name))
        for holder, name in [
            (torch.backends.cuda.matmul, "fp32_precision"),
            (torch.backends.cudnn.conv, "fp32_precision"),  # type: ignore[attr-defined]
            (torch.backends.mkldnn.matmul, "fp32_precision"),  # type: ignore[attr-defined]
            (torch.utils.deterministic, "fill_uninitialized_memory"),
            (sys, "stdout"),
            (sys, "stderr"),
        ]
    ),
    (np.geterr, lambda was: np.seterr(**was)),
    (sys.gettrace, sys.settrace),
    (sys.getprofile, sys.setprofile),
]
_entered: list[Any] = []


@contextmanager
def restoring_settings() -> Iterator[None]:
    before = [get() for get, _ in SETTINGS]
    recursion_limit = sys.getrecursionlimit()
    try:
        with restoring_modes_and_hooks():
            yield
    finally:
        # A higher limit is kept, since a recursive answer may need it.
        sys.setrecursionlimit(max(recursion_limit, sys.getrecursionlimit()))
        for (get, restore), value in zip(SETTINGS, before, strict=True):
            if get() != value:
                restore(value)
        torch.set_flush_denormal(False)
        warnings.filters = [each for each in warnings.filters if each[0] != "error"]


def _enter_for_good(context: Any) -> None:
    _entered.append(context)  # it would end if it were collected
    context.__enter__()
