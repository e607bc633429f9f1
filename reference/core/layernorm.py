import torch

from harness.author import mistake, right


def my_layer_norm(x, gamma, beta, eps=1e-5):
    centred = x - x.mean(-1, keepdim=True)
    var = centred.square().mean(-1, keepdim=True)
    return gamma * centred / torch.sqrt(var + eps) + beta


@right
def by_mean_of_squares(x, gamma, beta, eps=1e-5):
    mean = x.mean(-1, keepdim=True)
    var = (x * x).mean(-1, keepdim=True) - mean * mean
    return (x - mean) * (var + eps) ** -0.5 * gamma + beta


@right
def by_one_scale_and_shift(x, gamma, beta, eps=1e-5):
    var, mean = torch.var_mean(x, -1, correction=0, keepdim=True)
    scale = gamma * torch.rsqrt(var + eps)
    return x * scale + (beta - mean * scale)


@mistake("eps is added outside the root. The divisor should be √(var + eps).")
def eps_outside_root(x, gamma, beta, eps=1e-5):
    return gamma * _centred(x) / (x.std(-1, correction=0, keepdim=True) + eps) + beta


@mistake("The variance divides by D − 1, as torch.var does by default. It should divide by D.")
def unbiased_variance(x, gamma, beta, eps=1e-5):
    return gamma * _centred(x) / (x.var(-1, keepdim=True) + eps).sqrt() + beta


@mistake(
    "The divisor is torch.std + eps, as in The Annotated Transformer. This problem asks for √(var "
    "+ eps), with eps inside the root and a variance that divides by D, not D − 1."
)
def unbiased_std_plus_eps(x, gamma, beta, eps=1e-5):
    return gamma * _centred(x) / (x.std(-1, keepdim=True) + eps) + beta


@mistake("eps is left out. It should be added to the variance.")
def no_eps(x, gamma, beta, eps=1e-5):
    return my_layer_norm(x, gamma, beta, 0)


@mistake("eps is fixed at 1e-5. Use the argument.")
def fixed_eps(x, gamma, beta, eps=1e-5):
    return my_layer_norm(x, gamma, beta)


@mistake("The divisor is the variance. It should be the variance's square root.")
def no_root(x, gamma, beta, eps=1e-5):
    return gamma * _centred(x) / (_var(x) + eps) + beta


@mistake("The statistics are those of the whole tensor. Each vector should have its own.")
def whole_tensor(x, gamma, beta, eps=1e-5):
    return gamma * (x - x.mean()) / (x.var(correction=0) + eps).sqrt() + beta


@mistake("beta is added before gamma multiplies. Scale first, then shift.")
def shift_before_scale(x, gamma, beta, eps=1e-5):
    return my_layer_norm(x, gamma, gamma * beta, eps)


@mistake("The mean and the variance are detached. The gradient of x must flow through both.")
def detached_statistics(x, gamma, beta, eps=1e-5):
    mean, var = x.detach().mean(-1, keepdim=True), _var(x.detach())
    return gamma * (x - mean) / (var + eps).sqrt() + beta


@mistake("The variance is detached. The gradient of x must flow through it too.")
def detached_variance(x, gamma, beta, eps=1e-5):
    return gamma * _centred(x) / (_var(x.detach()) + eps).sqrt() + beta


def _centred(x):
    return x - x.mean(-1, keepdim=True)


def _var(x):
    return x.var(-1, correction=0, keepdim=True)
