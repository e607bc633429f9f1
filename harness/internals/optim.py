"""Lets `torch.optim` work without torch's compiler, whose import takes as long as torch's own.

An optimiser imports the compiler only to keep it out of its methods, and a worker compiles
nothing. If a release of torch names these wrappers otherwise, they stay, and cost only time.
"""

import functools
from collections.abc import Callable
from typing import Any

import torch

NOT_COMPILED = "_disable_dynamo.<locals>.inner"
SETS_GRAD_MODE = "_use_grad_for_differentiable.<locals>._use_grad"


def unwrap_optimisers() -> None:
    classes = (each for each in vars(torch.optim).values() if isinstance(each, type))
    for optimiser in classes:
        for name, method in list(vars(optimiser).items()):
            wrapper = getattr(getattr(method, "__code__", None), "co_qualname", "")
            if wrapper == NOT_COMPILED:
                setattr(optimiser, name, method.__wrapped__)
            elif wrapper == SETS_GRAD_MODE:
                setattr(optimiser, name, _with_grad_mode(method.__wrapped__))


def _with_grad_mode(step: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(step)
    def wrapper(self: torch.optim.Optimizer, *args: Any, **kwargs: Any) -> Any:
        with torch.set_grad_enabled(self.defaults["differentiable"]):
            return step(self, *args, **kwargs)

    return wrapper
