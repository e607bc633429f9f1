"""The helpers that a case's steps use. A failing call imports them, so that it can be pasted."""

import functools
import math
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import torch
from torch import nn

from harness.cases.fill import fill

__all__ = ["gradients", "linears", "load_weights", "sample", "scale_weights", "strided"]
_FIXED_SEED = np.random.SeedSequence(0)
_SIGNS = np.array([-1, 1], np.float32)


def sample(shape: tuple[int, ...], dtype: str, *, numpy: bool = False, **recipe: Any) -> Any:
    """Rebuild an input that is too large to print."""
    numbers = fill(shape, dtype, **recipe)
    return numbers if numpy else torch.from_numpy(numbers).to(getattr(torch, dtype))


def strided(tensor: Any) -> Any:
    """The same values, not contiguous: a slice of a larger tensor or array."""
    if isinstance(tensor, np.ndarray):
        return strided(torch.from_numpy(tensor)).numpy()
    if tensor.dim() == 1:
        return tensor.repeat_interleave(2)[::2]
    # Padding the last axis by two keeps its pairs viewable as complex numbers.
    *outer, last = tensor.shape
    larger = tensor.new_zeros([*outer[:1], *(size + 1 for size in outer[1:]), last + 2])
    return larger[tuple(slice(size) for size in tensor.shape)].copy_(tensor)


def linears(model: nn.Module) -> list[nn.Linear]:
    """A module's linear layers, in the order they were registered."""
    return [layer for layer in model.modules() if isinstance(layer, nn.Linear)]


def load_weights(*holders: Any, seed: int) -> list[list[tuple[int, ...]]]:
    """Overwrite tensors, or modules' parameters, with values fixed by the seed.

    Returns each holder's shapes, so that a missing bias is reported as that.
    """
    weights = [list(_weights(holder)) for holder in holders]
    flat = [weight for held in weights for weight in held]
    with torch.no_grad():
        for weight, values in zip(flat, _drawn(seed, *(w.shape for w in flat)), strict=True):
            weight.copy_(values)
    return [[tuple(weight.shape) for weight in held] for held in weights]


def scale_weights(
    *holders: Any, by: float, ndim: int | None = None, index: int | None = None
) -> None:
    """Multiply the weights that have `ndim` axes, or the one at `index` among them all."""
    with torch.no_grad():
        for place, weight in enumerate(_weights(holders)):
            if weight.ndim == ndim or place == index:
                weight.mul_(by)


def gradients(result: Any, holders: Mapping[str, Any]) -> dict[str, Any]:
    """Gradients of a fixed, uneven weighting of the result. An absent gradient is zeros."""
    outputs = list(_weights(result))
    pairs = zip(outputs, _weightings(*(output.shape for output in outputs)), strict=True)
    terms = [(output * weighting.to(output)).sum() for output, weighting in pairs]
    loss = sum(terms[1:], terms[0]) if terms else None
    weights = {name: list(_weights(holder)) for name, holder in holders.items()}
    live = [weight for held in weights.values() for weight in held if weight.requires_grad]
    found = {}
    if live and loss is not None and loss.requires_grad:
        grads = torch.autograd.grad(loss, live, allow_unused=True, retain_graph=True)
        found = {id(w): grad for w, grad in zip(live, grads, strict=True) if grad is not None}
    answer = {}
    for name, held in weights.items():
        each = [found[id(w)] if id(w) in found else torch.zeros_like(w) for w in held]
        answer[name] = each[0] if isinstance(holders[name], torch.Tensor) else each
    return answer


# Both are remembered because the oracle runs each case many times.
@functools.lru_cache(4)
def _drawn(seed: int, *shapes: torch.Size) -> list[torch.Tensor]:
    rng = np.random.default_rng(seed)
    fan_ins = (shape[-1] if len(shape) > 1 else 1 for shape in shapes)
    arrays = (rng.standard_normal(s) / math.sqrt(n) for s, n in zip(shapes, fan_ins, strict=True))
    return [torch.from_numpy(np.asarray(array, np.float32)) for array in arrays]


@functools.lru_cache(4)
def _weightings(*shapes: torch.Size) -> list[torch.Tensor]:
    rng, weightings = np.random.default_rng(_FIXED_SEED), []
    for shape in shapes:
        numbers = rng.uniform(0.5, 1.5, shape.numel()).astype(np.float32)
        numbers *= _SIGNS[rng.integers(0, 2, numbers.size)]
        weightings.append(torch.from_numpy(numbers.reshape(shape) if shape else np.ones((), "f4")))
    return weightings


def _weights(holder: Any) -> Iterator[torch.Tensor]:
    if isinstance(holder, torch.Tensor):
        yield holder
    elif isinstance(holder, nn.Module):
        yield from holder.parameters()
    elif isinstance(holder, list | tuple):
        for item in holder:
            yield from _weights(item)
