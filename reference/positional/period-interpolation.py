import math
from itertools import pairwise

import torch
from torch import nn

from harness.author import mistake, right


class PeriodInterpolationPositionalEncoding1D(nn.Module):
    def __init__(
        self,
        embedding_dimension,
        min_period=0.004,
        max_period=4.0,
        position_source="scalar",
        mlp_hidden_dimensions=None,
        mlp_activation=nn.SiLU,
    ):
        super().__init__()
        if embedding_dimension % 2:
            raise ValueError("embedding_dimension must be even")
        if not 0 < min_period <= max_period:
            raise ValueError("the periods must satisfy 0 < min_period <= max_period")
        periods = self.periods(embedding_dimension // 2, min_period, max_period)
        self.register_buffer("omega", 2 * math.pi / periods)
        self.position_source = position_source
        self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

    def periods(self, count, shortest, longest):
        return shortest * (longest / shortest) ** torch.linspace(0, 1, count)

    def encode(self, positions):
        angles = positions[:, None] * self.omega
        return torch.cat([angles.sin(), angles.cos()], dim=1)

    def forward(self, x, offset=0):
        if self.position_source == "scalar":
            return self.mlp(self.encode(x))
        positions = offset + torch.arange(x.shape[1], device=x.device)
        return self.mlp(self.encode(positions)).expand(len(x), -1, -1)


def make_mlp(width, hidden, activation):
    layers = []
    for inputs, outputs in pairwise([width, *(hidden or [])]):
        layers += [nn.Linear(inputs, outputs), activation()]
    return nn.Sequential(*layers[:-1])  # with no layers, it passes its input on


@right
class ByLogarithms(PeriodInterpolationPositionalEncoding1D):
    def periods(self, count, shortest, longest):
        return torch.linspace(math.log(shortest), math.log(longest), count).exp()


@right
class ByPythonFloats(PeriodInterpolationPositionalEncoding1D):
    def periods(self, count, shortest, longest):
        ratio = (longest / shortest) ** (1 / max(count - 1, 1))
        return torch.tensor([shortest * ratio**i for i in range(count)], dtype=torch.float64)

    def encode(self, positions):
        turns = torch.exp(1j * torch.outer(positions.double(), self.omega))
        return torch.cat([turns.imag, turns.real], dim=1).float()


@mistake("The frequencies are 1/period, in turns. Sines take radians: use 2π/period.")
class TurnsNotRadians(PeriodInterpolationPositionalEncoding1D):
    def encode(self, positions):
        return super().encode(positions / (2 * math.pi))


@mistake("The periods are evenly spaced. They should be geometric, with a constant ratio.")
class EvenlySpaced(PeriodInterpolationPositionalEncoding1D):
    def periods(self, count, shortest, longest):
        return torch.linspace(shortest, longest, count)


@mistake("The exponent is i/m, so the periods stop short of max_period. It should be i/(m − 1).")
class EndLeftOut(PeriodInterpolationPositionalEncoding1D):
    def periods(self, count, shortest, longest):
        return super().periods(count + 1, shortest, longest)[:-1]


@mistake("The periods run from max_period down. They should start at min_period.")
class LongestFirst(PeriodInterpolationPositionalEncoding1D):
    def periods(self, count, shortest, longest):
        return super().periods(count, longest, shortest)


@mistake("With one period the result is NaN, as from 0/0 in i/(m − 1). That period is min_period.")
class ZeroOverZero(PeriodInterpolationPositionalEncoding1D):
    def periods(self, count, shortest, longest):
        return shortest * (longest / shortest) ** (torch.arange(count) / (count - 1))


@mistake("Equal periods are refused. Only max_period < min_period should raise.")
class EqualRefused(PeriodInterpolationPositionalEncoding1D):
    def periods(self, count, shortest, longest):
        if shortest == longest:
            raise ValueError("the periods are equal")
        return super().periods(count, shortest, longest)


@mistake("The cosines come first. Here the sines should.")
class CosinesFirst(PeriodInterpolationPositionalEncoding1D):
    def encode(self, positions):
        return super().encode(positions).roll(len(self.omega), dims=1)


@mistake("Sines and cosines alternate. All the sines should come first, then all the cosines.")
class Interleaved(PeriodInterpolationPositionalEncoding1D):
    def encode(self, positions):
        return torch.stack(super().encode(positions).chunk(2, dim=1), dim=2).flatten(1)


@mistake("Token positions always start at 0. They should start at offset.")
class OffsetIgnored(PeriodInterpolationPositionalEncoding1D):
    def forward(self, x, offset=0):
        return super().forward(x)


@mistake('The offset is added to scalar positions. With "scalar" it should be ignored.')
class OffsetOnScalars(PeriodInterpolationPositionalEncoding1D):
    def forward(self, x, offset=0):
        return super().forward(x + offset, offset)


@mistake("The result for tokens has a batch axis of 1. Expand it to (B, S, D).")
class BatchOfOne(PeriodInterpolationPositionalEncoding1D):
    def forward(self, x, offset=0):
        return super().forward(x if self.position_source == "scalar" else x[:1], offset)


@mistake("The MLP ends with an activation. There should be none after the last layer.")
class ActivationLast(PeriodInterpolationPositionalEncoding1D):
    def __init__(self, mlp_activation=nn.SiLU, **options):
        super().__init__(mlp_activation=mlp_activation, **options)
        if len(self.mlp):
            self.mlp.append(mlp_activation())


@mistake("The MLP's activation is always SiLU. It should be mlp_activation.")
class AlwaysSiLU(PeriodInterpolationPositionalEncoding1D):
    def __init__(self, mlp_activation=None, **options):
        super().__init__(**options)
