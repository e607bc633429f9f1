import torch
from torch import nn

from harness.author import check, mistake, right


class LoRALinear(nn.Module):
    def __init__(self, in_features, out_features, rank, alpha=1.0):
        super().__init__()
        self.linear = nn.Linear(in_features, out_features).requires_grad_(False)
        self.lora_A = nn.Parameter(torch.randn(rank, in_features))
        self.lora_B = nn.Parameter(torch.zeros(out_features, rank))
        self.scaling = alpha / rank

    def forward(self, x):
        # Narrowing first never forms the full (out, in) correction.
        return self.linear(x) + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)


@right
class ByMergedWeight(LoRALinear):
    def forward(self, x):
        weight = self.linear.weight + self.scaling * self.lora_B @ self.lora_A
        return nn.functional.linear(x, weight, self.linear.bias)


@right
class ByEinsumFromUniform(LoRALinear):
    def __init__(self, in_features, out_features, rank, alpha=1.0):
        super().__init__(in_features, out_features, rank, alpha)
        nn.init.uniform_(self.lora_A, -1e-3, 1e-3)

    def forward(self, x):
        narrow = torch.einsum("...i,ri->...r", x * self.scaling, self.lora_A)
        return torch.einsum("...r,or->...o", narrow, self.lora_B) + self.linear(x)


@mistake("The correction is not scaled. Multiply it by alpha/rank.")
class Unscaled(LoRALinear):
    def __init__(self, in_features, out_features, rank, alpha=1.0):
        super().__init__(in_features, out_features, rank, rank)


@mistake("The correction is scaled by alpha. It should be scaled by alpha/rank.")
class AlphaAlone(LoRALinear):
    def __init__(self, in_features, out_features, rank, alpha=1.0):
        super().__init__(in_features, out_features, rank, alpha * rank)


@mistake("alpha/rank scales the whole output. It should scale only the correction.")
class ScalesEverything(LoRALinear):
    def forward(self, x):
        return self.scaling * (self.linear(x) + x @ self.lora_A.T @ self.lora_B.T)


@mistake("The base layer still requires gradients. Freeze its weight and its bias.")
class NotFrozen(LoRALinear):
    def __init__(self, in_features, out_features, rank, alpha=1.0):
        super().__init__(in_features, out_features, rank, alpha)
        self.linear.requires_grad_(True)


@mistake("The base layer's weight is frozen, but its bias is not. Freeze both.")
class BiasNotFrozen(LoRALinear):
    def __init__(self, in_features, out_features, rank, alpha=1.0):
        super().__init__(in_features, out_features, rank, alpha)
        self.linear.bias.requires_grad_(True)


@mistake("The base layer's output is detached, so x loses that part of its gradient.")
class DetachedBase(LoRALinear):
    def forward(self, x):
        return self.linear(x).detach() + self.scaling * (x @ self.lora_A.T @ self.lora_B.T)


@mistake("lora_A starts at zero like lora_B, so neither can ever learn. It should start random.")
class BothZero(LoRALinear):
    def __init__(self, in_features, out_features, rank, alpha=1.0):
        super().__init__(in_features, out_features, rank, alpha)
        nn.init.zeros_(self.lora_A)


@mistake("lora_B starts random, so the layer is changed before any training. Start it at zero.")
class BothRandom(LoRALinear):
    def __init__(self, in_features, out_features, rank, alpha=1.0):
        super().__init__(in_features, out_features, rank, alpha)
        nn.init.normal_(self.lora_B)


@mistake("The correction is scaled by alpha/√rank, as in rsLoRA. This problem asks for alpha/rank.")
class RankStabilised(LoRALinear):
    def __init__(self, in_features, out_features, rank, alpha=1.0):
        super().__init__(in_features, out_features, rank, alpha * rank**0.5)


@mistake(
    "lora_A and lora_B are stored as (in, rank) and (rank, out), to be multiplied as they stand. "
    "This problem asks for their transposes, laid out like a linear layer's weight."
)
class StoredTransposed(LoRALinear):
    def __init__(self, in_features, out_features, rank, alpha=1.0):
        super().__init__(in_features, out_features, rank, alpha)
        self.lora_A = nn.Parameter(torch.randn(in_features, rank))
        self.lora_B = nn.Parameter(torch.zeros(rank, out_features))

    def forward(self, x):
        return self.linear(x) + self.scaling * (x @ self.lora_A @ self.lora_B)


@check
def starts_as_stated(results):
    A, B = results[-1]
    assert A.isfinite().all() and len(A.unique()) > 1, "lora_A should start random"
    assert not B.any(), "lora_B should start at zero"
