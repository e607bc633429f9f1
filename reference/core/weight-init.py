import math

import torch

from harness.author import check, expect_normal, mistake, right


def kaiming_init(weight):
    fan_in = weight.shape[1] if weight.dim() > 1 else len(weight)
    with torch.no_grad():
        return weight.normal_(0, math.sqrt(2 / fan_in))


@right
def by_copying(weight):
    weight.data.copy_(torch.randn_like(weight) * _std(weight))
    return weight


@right
def by_box_muller(weight):
    radius = (-2 * torch.log1p(-torch.rand_like(weight))).sqrt()
    angle = 2 * math.pi * torch.rand_like(weight)
    weight.detach()[...] = _std(weight) * radius * angle.cos()
    return weight


@mistake(
    "n is taken from the first axis, the outputs, as in PyTorch's fan_out mode. This problem asks "
    "for shape[1], the inputs."
)
def fan_out(weight):
    return _fill(weight, math.sqrt(2 / len(weight)))


@mistake("n includes the kernel's size, as in PyTorch. Here it is shape[1] alone.")
def kernel_counted(weight):
    fan_in = weight[0].numel() if weight.dim() > 1 else len(weight)
    return _fill(weight, math.sqrt(2 / fan_in))


@mistake("n is taken from the last axis. It should be shape[1], which differs above two axes.")
def last_axis(weight):
    return _fill(weight, math.sqrt(2 / weight.shape[-1]))


@mistake("The standard deviation is 2/n. That is the variance: take its square root.")
def no_root(weight):
    return _fill(weight, _std(weight) ** 2)


@mistake(
    "The standard deviation is √(1/n), which is LeCun's initialisation. This problem asks for "
    "√(2/n), to make up for the ReLU."
)
def no_gain(weight):
    return _fill(weight, _std(weight) / math.sqrt(2))


@mistake(
    "The draws are uniform, as those of `kaiming_uniform_` are. This problem asks for normal ones."
)
def uniform(weight):
    bound = math.sqrt(3) * _std(weight)
    with torch.no_grad():
        return weight.uniform_(-bound, bound)


@mistake("A new tensor is returned, and `weight` is left as it was. Fill it in place.")
def new_tensor(weight):
    return torch.randn_like(weight) * _std(weight)


@mistake("`weight` is filled, but what comes back is another object, such as `weight.data`.")
def returns_data(weight):
    return weight.data.normal_(0, _std(weight))


@mistake("Autograd refuses to fill a tensor that requires a gradient. Use `torch.no_grad()`.")
def recorded(weight):
    return weight.normal_(0, _std(weight))


@mistake("Every call gives the same numbers. Leave the seed alone.")
def reseeded(weight):
    torch.default_generator.manual_seed(0)
    return kaiming_init(weight)


@check
def drawn_afresh(results, weight):
    (draws,) = results
    assert not (draws == draws[0]).all(), "every call gives the same numbers; draw them afresh"
    assert len(draws.unique()) > 0.9 * draws.numel(), "numbers repeat; draw each on its own"
    expect_normal(draws, 0, _std(weight), "the filled tensor")


@check
def drawn_in_place(results, weight):
    draws, plain, parameter = results
    drawn_afresh([draws], weight)
    assert plain, "`weight` itself should come back, and still require no gradient"
    assert parameter, "a parameter should come back itself, still a leaf that requires a gradient"


def _std(weight):
    return math.sqrt(2 / weight.shape[min(1, weight.dim() - 1)])


def _fill(weight, std):
    with torch.no_grad():
        return weight.normal_(0, std)
