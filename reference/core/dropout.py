import torch
from torch import nn

from harness.author import check, expect_rate, mistake, right


class MyDropout(nn.Module):
    def __init__(self, p=0.5):
        super().__init__()
        self.p = p

    def forward(self, x):
        if not self.training:
            return x
        keep = torch.rand_like(x) >= self.p
        return x * keep / (1 - self.p)


@right
class ByBernoulli(MyDropout):
    def forward(self, x):
        chance = 1 - torch.full_like(x, self.p if self.training else 0)
        return x * (torch.bernoulli(chance) / chance)


@right
class ByFilling(MyDropout):
    def forward(self, x):
        if not self.training or self.p == 0:
            return x.clone()
        dropped = torch.rand(x.shape, device=x.device) > 1 - self.p
        return (x * (1 / (1 - self.p))).masked_fill(dropped, 0)


@mistake("The survivors are not scaled. Divide them by 1 − p, to keep the expected output at x.")
class Unscaled(MyDropout):
    def forward(self, x):
        return x * (torch.rand_like(x) >= self.p) if self.training else x


@mistake(
    "The output is multiplied by 1 − p in evaluation, as in the first dropout paper. "
    "Divide the survivors by 1 − p in training instead."
)
class ScaledInEvaluation(MyDropout):
    def forward(self, x):
        return x * (torch.rand_like(x) >= self.p) if self.training else x * (1 - self.p)


@mistake("The survivors are multiplied by 1 − p. They should be divided by it.")
class ScaledDown(MyDropout):
    def forward(self, x):
        return x * (torch.rand_like(x) >= self.p) * (1 - self.p) if self.training else x


@mistake("Elements are kept with chance p. That is the chance of being dropped.")
class KeepsAtRate(MyDropout):
    def forward(self, x):
        return x * (torch.rand_like(x) < self.p) / (1 - self.p) if self.training else x


@mistake("Elements are dropped in evaluation mode too. Look at self.training.")
class AlwaysDrops(MyDropout):
    def forward(self, x):
        return x * (torch.rand_like(x) >= self.p) / (1 - self.p)


@mistake("The output is divided by 1 − p in evaluation mode too. There it should equal x.")
class AlwaysScales(MyDropout):
    def forward(self, x):
        return super().forward(x) if self.training else x / (1 - self.p)


@mistake("The mask compares normal draws with p. They should be uniform: use rand, not randn.")
class NormalDraws(MyDropout):
    def forward(self, x):
        return x * (torch.randn_like(x) >= self.p) / (1 - self.p) if self.training else x


@mistake("One mask is shared by all the rows. Every element needs a draw of its own.")
class SharedMask(MyDropout):
    def forward(self, x):
        return x * (torch.rand(x.shape[-1]) >= self.p) / (1 - self.p) if self.training else x


@check
def drops_independently(results, p):
    dropped = results[-1] == 0
    expect_rate(int(dropped.sum()), dropped.numel(), p, "an element was dropped")
    for axis, size in enumerate(dropped.shape):
        # Pairs that share no element are independent of each other.
        pairs = dropped.movedim(axis, 0)[: size - size % 2]
        alike = pairs[0::2] == pairs[1::2]
        who = f"neighbours on axis {axis - 1}" if axis else "successive calls"
        what = f"{who} agreed on whether to drop"
        expect_rate(int(alike.sum()), alike.numel(), p**2 + (1 - p) ** 2, what)
