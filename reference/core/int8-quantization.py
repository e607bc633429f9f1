import torch
from torch import nn

from harness.author import mistake, right


class Int8Linear(nn.Module):
    def __init__(self, weight, bias=None):
        super().__init__()
        scale = weight.abs().amax(dim=1, keepdim=True) / 127
        steps = torch.round(weight / (scale + 1e-10))  # from −127 to 127, so int8 holds them
        self.register_buffer("scale", scale)
        self.register_buffer("weight_int8", steps.to(torch.int8))
        self.register_buffer("bias", bias)

    def forward(self, x):
        return nn.functional.linear(x, self.weight_int8 * self.scale, self.bias)


@right
class ScaledAfterwards(Int8Linear):
    def forward(self, x):
        out = (x @ self.weight_int8.float().T) * self.scale[:, 0]
        return out if self.bias is None else out + self.bias


@right
class ByReciprocal(Int8Linear):
    def __init__(self, weight, bias=None):
        nn.Module.__init__(self)
        peak = torch.linalg.vector_norm(weight, torch.inf, dim=1, keepdim=True)
        steps = (weight * (127 / peak.clamp_min(1e-8)) + 0.5).floor().clamp(-128, 127)
        self.register_buffer("weight_int8", steps.char())
        self.register_buffer("scale", peak * (1 / 127))
        self.bias = None if bias is None else nn.Parameter(bias.clone())


@mistake("The fractions are cut off. Round to the nearest integer before converting to int8.")
class Truncated(Int8Linear):
    def __init__(self, weight, bias=None):
        super().__init__(weight, bias)
        self.weight_int8 = (weight / (self.scale + 1e-10)).to(torch.int8)


@mistake(
    "One scale serves the whole matrix, which is per-tensor quantisation. This problem asks for "
    "one scale for each row."
)
class OneScale(Int8Linear):
    def __init__(self, weight, bias=None):
        super().__init__(weight, bias)
        _quantise(self, weight, weight.abs().max() / 127)


@mistake("Each column has a scale. Each row should: take the maximum along dim 1.")
class ScaledByColumn(Int8Linear):
    def __init__(self, weight, bias=None):
        super().__init__(weight, bias)
        _quantise(self, weight, weight.abs().amax(0, keepdim=True) / 127)


@mistake("The scale comes from a row's largest value. It should come from its largest magnitude.")
class NoAbsoluteValue(Int8Linear):
    def __init__(self, weight, bias=None):
        super().__init__(weight, bias)
        _quantise(self, weight, weight.amax(1, keepdim=True) / 127)


@mistake("The scale divides by 128, which int8 cannot hold. It should divide by 127.")
class DividedBy128(Int8Linear):
    def __init__(self, weight, bias=None):
        super().__init__(weight, bias)
        _quantise(self, weight, weight.abs().amax(1, keepdim=True) / 128)


@mistake("weight_int8 holds floats, which saves no memory. Convert it to torch.int8.")
class StillFloats(Int8Linear):
    def __init__(self, weight, bias=None):
        super().__init__(weight, bias)
        self.weight_int8 = self.weight_int8.float()


@mistake("forward uses the original weight. It should use weight_int8 times scale.")
class KeepsTheOriginal(Int8Linear):
    def __init__(self, weight, bias=None):
        super().__init__(weight, bias)
        self.register_buffer("original", weight)

    def forward(self, x):
        return nn.functional.linear(x, self.original, self.bias)


@mistake("forward uses the integers as they are. Multiply them by scale.")
class NotRestored(Int8Linear):
    def forward(self, x):
        return nn.functional.linear(x, self.weight_int8.float(), self.bias)


@mistake("scale and weight_int8 are not buffers, so they are not saved. Use register_buffer.")
class PlainAttributes(Int8Linear):
    def __init__(self, weight, bias=None):
        nn.Module.__init__(self)
        _quantise(self, weight, weight.abs().amax(1, keepdim=True) / 127)
        self.bias = bias


def _quantise(model, weight, scale):
    model.scale = scale
    model.weight_int8 = (weight / (scale + 1e-10)).round().clamp(-128, 127).to(torch.int8)
