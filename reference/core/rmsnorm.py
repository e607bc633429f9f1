import torch

from harness.author import mistake, right


def rms_norm(x, weight, eps=1e-6):
    mean_square = x.square().mean(-1, keepdim=True)
    return weight * x / torch.sqrt(mean_square + eps)


@right
def by_reciprocal_root(x, weight, eps=1e-6):
    total = torch.einsum("...d,...d->...", x, x)[..., None]
    return x * torch.rsqrt(total / x.shape[-1] + eps) * weight


@right
def by_length(x, weight, eps=1e-6):
    length = torch.linalg.vector_norm(x, dim=-1, keepdim=True)
    return x / (length**2 + x.shape[-1] * eps) ** 0.5 * (weight * x.shape[-1] ** 0.5)


@mistake("eps is added outside the root. The divisor should be √(mean(x²) + eps).")
def eps_outside_root(x, weight, eps=1e-6):
    return weight * x / (_mean_square(x).sqrt() + eps)


@mistake("eps is left out. It should be added to the mean square.")
def no_eps(x, weight, eps=1e-6):
    return rms_norm(x, weight, 0)


@mistake("eps is fixed at 1e-6. Use the argument.")
def fixed_eps(x, weight, eps=1e-6):
    return rms_norm(x, weight)


@mistake("The mean is subtracted first, as in layer normalisation. Here x is only rescaled.")
def centred(x, weight, eps=1e-6):
    return rms_norm(x - x.mean(-1, keepdim=True), weight, eps)


@mistake("The divisor comes from the variance. It should come from the mean of x², uncentred.")
def by_variance(x, weight, eps=1e-6):
    return weight * x / (x.var(-1, correction=0, keepdim=True) + eps).sqrt()


@mistake("The squares are summed. They should be averaged.")
def summed(x, weight, eps=1e-6):
    return weight * x / (x.square().sum(-1, keepdim=True) + eps).sqrt()


@mistake("The mean runs over the whole tensor. Each vector should have its own.")
def whole_tensor(x, weight, eps=1e-6):
    return weight * x / (x.square().mean() + eps).sqrt()


@mistake("The scale is 1 + weight, as in Gemma. This problem asks for weight itself.")
def one_plus_weight(x, weight, eps=1e-6):
    return rms_norm(x, 1 + weight, eps)


@mistake("The root mean square is detached. The gradient of x must flow through it too.")
def detached_statistics(x, weight, eps=1e-6):
    return weight * x / (_mean_square(x.detach()) + eps).sqrt()


def _mean_square(x):
    return x.square().mean(-1, keepdim=True)
