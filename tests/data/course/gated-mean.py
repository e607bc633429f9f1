import torch
from torch import nn

from harness.author import check, expect_rate, mistake, right


class GatedMean(nn.Module):
    def __init__(self, width, rate=0.5, activation=nn.SiLU):
        super().__init__()
        if width <= 0:
            raise ValueError("width must be positive")
        self.gate = nn.Linear(width, width)
        self.activation = activation()
        self.rate = rate

    def forward(self, x, total=None):
        total = x.sum(-2) if total is None else total + x.sum(-2)
        return (self.activation(self.gate(x)) * x).mean(-2), total

    def thin(self, x):
        return x * (torch.rand_like(x) >= self.rate)


@right
class ByBernoulli(GatedMean):
    def thin(self, x):
        return x * torch.bernoulli(torch.full_like(x, 1 - self.rate))


@mistake("The running total is forgotten.")
class Forgetful(GatedMean):
    def forward(self, x, total=None):
        return super().forward(x)


@mistake("The input is detached.")
class Detached(GatedMean):
    def forward(self, x, total=None):
        return super().forward(x.detach(), total)


@mistake("A width of zero is accepted.")
class Lenient(GatedMean):
    def __init__(self, width, rate=0.5, activation=nn.SiLU):
        super().__init__(width or 1, rate, activation)


@mistake("Elements are kept at the rate, not dropped.")
class Inverted(GatedMean):
    def thin(self, x):
        return x * (torch.rand_like(x) < self.rate)


@check
def thins_at_rate(results, rate):
    outputs = torch.stack(results[-1])
    expect_rate(int((outputs == 0).sum()), outputs.numel(), rate, "an element was dropped")
