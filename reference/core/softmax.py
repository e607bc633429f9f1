import torch

from harness.author import mistake, right


def my_softmax(x, dim=-1):
    # Each slice's largest term becomes 1, so the sum can neither overflow nor vanish.
    weights = torch.exp(x - x.amax(dim, keepdim=True))
    return weights / weights.sum(dim, keepdim=True)


@right
def by_logsumexp(x, dim=-1):
    return torch.exp(x - torch.logsumexp(x, dim, keepdim=True))


@right
def by_powers_of_two(x, dim=-1):
    scaled = x.movedim(dim, -1) * 1.4426950408889634
    weights = torch.exp2(scaled - scaled.detach().max(-1, keepdim=True).values)
    return (weights * weights.sum(-1, keepdim=True).reciprocal()).movedim(-1, dim)


@mistake("The softmax always runs along the last axis. It should run along dim.")
def ignores_dim(x, dim=-1):
    return my_softmax(x)


@mistake("exp overflows on large logits. Subtract each slice's maximum first.")
def overflows(x, dim=-1):
    return _normalised(x.exp(), dim)


@mistake(
    "One maximum is subtracted from the whole tensor, so a slice far below it becomes 0/0. "
    "Subtract each slice's own maximum."
)
def global_maximum(x, dim=-1):
    return _normalised((x - x.max()).exp(), dim)


@mistake("Each slice is shifted by its mean, so exp can still overflow. Shift by its maximum.")
def shifted_by_mean(x, dim=-1):
    return _normalised((x - x.mean(dim, keepdim=True)).exp(), dim)


@mistake("The maximum is taken along the last axis. Like the sum, it should be along dim.")
def maximum_on_last_axis(x, dim=-1):
    return _normalised((x - x.amax(-1, keepdim=True)).exp(), dim)


@mistake("The sum runs over the whole tensor. Each slice along dim should sum to 1 by itself.")
def global_sum(x, dim=-1):
    weights = (x - x.amax(dim, keepdim=True)).exp()
    return weights / weights.sum()


@mistake("The sums lose their axis and broadcast against the wrong one. Use keepdim=True.")
def no_keepdim(x, dim=-1):
    weights = (x - x.amax(dim, keepdim=True)).exp()
    return weights / weights.sum(dim)


@mistake(
    "The maximum is subtracted from the caller's own tensor, as `x -= …` does. Build a new one."
)
def shifted_in_place(x, dim=-1):
    x -= x.max(dim, keepdim=True).values
    return _normalised(x.exp(), dim)


@mistake("These are the logarithms of the probabilities. Exponentiate them.")
def logarithms(x, dim=-1):
    return x - x.logsumexp(dim, keepdim=True)


@mistake("The gradient treats the sum as a constant. Only the maximum may be detached.")
def detached_sum(x, dim=-1):
    return (x - x.detach().logsumexp(dim, keepdim=True)).exp()


def _normalised(weights, dim):
    return weights / weights.sum(dim, keepdim=True)
