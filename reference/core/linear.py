import math

import torch

from harness.author import check, expect_normal, mistake, right


class SimpleLinear:
    def __init__(self, in_features, out_features):
        # Scale before asking for gradients, so that the weight is a leaf.
        weight = torch.randn(out_features, in_features) / math.sqrt(in_features)
        self.weight = weight.requires_grad_()
        self.bias = torch.zeros(out_features, requires_grad=True)

    def forward(self, x):
        return x @ self.weight.T + self.bias


@right
class AsModule(torch.nn.Module):
    def __init__(self, in_features, out_features):
        super().__init__()
        self.bias = torch.nn.Parameter(torch.zeros(out_features))
        self.weight = torch.nn.Parameter(torch.empty(out_features, in_features))
        torch.nn.init.normal_(self.weight, std=in_features**-0.5)

    def forward(self, x):
        return torch.einsum("...i,oi->...o", x, self.weight) + self.bias


@right
class ByBroadcasting(SimpleLinear):
    def forward(self, x):
        return self.bias + (x[..., None, :] * self.weight).sum(-1)


@mistake("The bias is never added.")
class NoBias(SimpleLinear):
    def forward(self, x):
        return x @ self.weight.T


@mistake("x is multiplied by the weight. It should be multiplied by the weight's transpose.")
class NoTranspose(SimpleLinear):
    def forward(self, x):
        return x @ self.weight + self.bias


@mistake(
    "The weight is stored as (in, out), as in Keras and Flax. This problem asks for PyTorch's "
    "(out, in), one row for each output."
)
class StoredTransposed(SimpleLinear):
    def __init__(self, in_features, out_features):
        super().__init__(in_features, out_features)
        self.weight = self.weight.detach().T.requires_grad_()

    def forward(self, x):
        return x @ self.weight + self.bias


@mistake(
    "The weight is the result of an operation, not a leaf. Every backward pass runs on through "
    "that operation, so the second one can fail, even with retain_grad(). Scale the draws first, "
    "then require gradients."
)
class NotALeaf(SimpleLinear):
    def __init__(self, in_features, out_features):
        super().__init__(in_features, out_features)
        self.weight = self.weight * 1


@mistake("The weight and the bias do not require gradients, so they cannot be trained.")
class Untrainable(SimpleLinear):
    def __init__(self, in_features, out_features):
        super().__init__(in_features, out_features)
        self.weight, self.bias = self.weight.detach(), self.bias.detach()


@mistake("The weight starts with standard deviation 1. It should be 1/√in_features.")
class Unscaled(SimpleLinear):
    def __init__(self, in_features, out_features):
        self.weight = torch.randn(out_features, in_features, requires_grad=True)
        self.bias = torch.zeros(out_features, requires_grad=True)


@mistake("The weight starts scaled by 1/√out_features. It should be 1/√in_features.")
class ScaledByOutputs(Unscaled):
    def __init__(self, in_features, out_features):
        super().__init__(in_features, out_features)
        self.weight.data /= math.sqrt(out_features)


@mistake("The bias starts random. It should start at zero.")
class RandomBias(SimpleLinear):
    def __init__(self, in_features, out_features):
        super().__init__(in_features, out_features)
        self.bias = torch.randn(out_features, requires_grad=True)


@mistake(
    "The weight starts with standard deviation 1, and the bias starts random. The weight's should "
    "be 1/√in_features, and the bias should start at zero."
)
class UnscaledWithRandomBias(SimpleLinear):
    def __init__(self, in_features, out_features):
        self.weight = torch.randn(out_features, in_features, requires_grad=True)
        self.bias = torch.randn(out_features, requires_grad=True)


@mistake(
    "The weight and the bias start uniform within ±1/√in_features, as in nn.Linear. This problem "
    "asks for a normal weight with that standard deviation, and a bias of zeros."
)
class StartsLikeTheBuiltIn(SimpleLinear):
    def __init__(self, in_features, out_features):
        bound = 1 / math.sqrt(in_features)
        weight = torch.empty(out_features, in_features).uniform_(-bound, bound)
        self.weight = weight.requires_grad_()
        self.bias = torch.empty(out_features).uniform_(-bound, bound).requires_grad_()


@check
def starts_as_stated(results, in_features):
    weight, bias = results[-1]
    expect_normal(weight, 0, 1 / math.sqrt(in_features), "the starting weight")
    assert not bias.any(), "the bias should start at zero"
