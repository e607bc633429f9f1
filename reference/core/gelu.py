import math

import torch

from harness.author import mistake, right


def my_gelu(x):
    chance_below = (1 + torch.erf(x / math.sqrt(2))) / 2
    return x * chance_below


@right
def by_complement(x):
    return 0.5 * x * torch.erfc(-x * 0.70710678)


@right
def by_normal_distribution(x):
    return x * torch.special.ndtr(x)


@right
def multiplied_out(x):
    return x / 2 + x / 2 * torch.erf(x * torch.tensor(2.0).rsqrt())


@mistake("This is the tanh form, which GPT-2 uses. This problem asks for the exact form, with erf.")
def tanh_approximation(x):
    return 0.5 * x * (1 + torch.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)))


@mistake(
    "This is x·sigmoid(1.702x), the quick form that CLIP uses. This problem asks for the exact "
    "form, with erf."
)
def sigmoid_approximation(x):
    return x * torch.sigmoid(1.702 * x)


@mistake("erf is given x. It should be given x/√2.")
def no_root_of_two(x):
    return x * (1 + torch.erf(x)) / 2


@mistake("erf is given x/2. It should be given x/√2.")
def two_without_root(x):
    return x * (1 + torch.erf(x / 2)) / 2


@mistake("The result is twice too large: 1 + erf runs from 0 to 2, so it must be halved.")
def not_halved(x):
    return x * (1 + torch.erf(x / math.sqrt(2)))


@mistake("The result is the weight Φ(x) alone. It should be multiplied by x.")
def weight_only(x):
    return (1 + torch.erf(x / math.sqrt(2))) / 2


@mistake("The gradient treats Φ(x) as a constant. It depends on x, so it must stay in the graph.")
def detached_weight(x):
    return x * torch.special.ndtr(x.detach())
