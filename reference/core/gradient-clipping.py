import math

import torch

from harness.author import mistake, right


def clip_grad_norm(parameters, max_norm):
    grads = [p.grad for p in parameters if p.grad is not None]
    norm = sum(g.square().sum() for g in grads).sqrt().item()
    factor = max_norm / (norm + 1e-6)
    if factor < 1:
        for g in grads:
            g.mul_(factor)
    return norm


@right
def by_norm_of_norms(parameters, max_norm):
    grads = _grads(parameters)
    norm = torch.stack([g.norm() for g in grads]).norm()
    for g in grads:
        g *= (max_norm / (norm + 1e-6)).clamp(max=1)
    return float(norm)


@right
def by_python_floats(parameters, max_norm):
    grads = _grads(parameters)
    norm = math.hypot(*(x for g in grads for x in g.flatten().tolist()))
    for g in grads:
        g.div_(max(1, (norm + 1e-6) / max_norm))
    return norm


@mistake("Each gradient is clipped by its own norm. All should share one factor.")
def one_by_one(parameters, max_norm):
    grads = _grads(parameters)
    norm = _norm(grads)
    for g in grads:
        _clip([g], _norm([g]), max_norm)
    return norm


@mistake("The tensors' norms are added. Add their squares, then take one square root.")
def norms_added(parameters, max_norm):
    grads = _grads(parameters)
    return _clip(grads, sum(_norm([g]) for g in grads), max_norm)


@mistake("The square root is missing: n is the sum of squares, and should be its root.")
def no_root(parameters, max_norm):
    grads = _grads(parameters)
    return _clip(grads, _norm(grads) ** 2, max_norm)


@mistake("Short gradients are stretched to max_norm. Scale only when the factor is below 1.")
def always_scaled(parameters, max_norm):
    grads = _grads(parameters)
    norm = _norm(grads)
    for g in grads:
        g.mul_(max_norm / (norm + 1e-6))
    return norm


@mistake("The norm after clipping is returned. It should be the norm before.")
def norm_afterwards(parameters, max_norm):
    grads = _grads(parameters)
    _clip(grads, _norm(grads), max_norm)
    return _norm(grads)


@mistake("A generator is used up by the first pass, so nothing is clipped. Make it a list first.")
def read_twice(parameters, max_norm):
    norm = _norm(_grads(parameters))
    return _clip(_grads(parameters), norm, max_norm)


@mistake("Each `.grad` is replaced by a new tensor. Scale the existing one in place, with `mul_`.")
def rebound(parameters, max_norm):
    parameters = [p for p in parameters if p.grad is not None]
    norm = _norm(_grads(parameters))
    for p in parameters:
        p.grad = p.grad * min(1, max_norm / (norm + 1e-6))
    return norm


@mistake(
    "Each element is limited to ±max_norm, as `clip_grad_value_` does, which turns the gradient. "
    "This problem asks you to scale it as a whole."
)
def by_value(parameters, max_norm):
    grads = _grads(parameters)
    norm = _norm(grads)
    for g in grads:
        g.clamp_(-max_norm, max_norm)
    return norm


def _grads(parameters):
    return [p.grad for p in parameters if p.grad is not None]


def _norm(grads):
    return torch.cat([g.flatten() for g in grads]).norm().item()


def _clip(grads, norm, max_norm):
    for g in grads:
        g.mul_(min(1, max_norm / (norm + 1e-6)))
    return norm
