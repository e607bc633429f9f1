import math
from itertools import pairwise

import torch
from torch import nn

from harness.author import mistake, right


class SinusoidalPositionalEncoding2D(nn.Module):
    def __init__(
        self,
        embedding_dimension,
        temperature=10000.0,
        normalize=False,
        scale=None,
        mlp_hidden_dimensions=None,
        mlp_activation=nn.SiLU,
    ):
        super().__init__()
        if embedding_dimension % 4:
            raise ValueError("embedding_dimension must be a multiple of 4")
        if temperature <= 0:
            raise ValueError("temperature must be positive")
        rungs = embedding_dimension // 4
        self.register_buffer("omega", temperature ** (-torch.arange(rungs) / rungs))
        self.normalize = normalize
        self.scale = 2 * math.pi if scale is None else scale
        self.mlp = make_mlp(embedding_dimension, mlp_hidden_dimensions, mlp_activation)

    def coordinates(self, size):
        steps = torch.arange(1, size + 1, device=self.omega.device)
        return steps / (size + 1e-6) * self.scale if self.normalize else steps

    def encode(self, size):
        """One axis: (size, D/2)."""
        angles = self.coordinates(size)[:, None] * self.omega
        return torch.stack([angles.sin(), angles.cos()], dim=2).flatten(1)

    def grid(self, height, width):
        """Channels last, as nn.Linear wants them: (H, W, D)."""
        rows, columns = self.encode(height)[:, None], self.encode(width)
        return torch.cat(torch.broadcast_tensors(rows, columns), dim=2)

    def forward(self, x):
        batch, _, height, width = x.shape
        return self.mlp(self.grid(height, width)).permute(2, 0, 1).expand(batch, -1, -1, -1)


def make_mlp(width, hidden, activation):
    layers = []
    for inputs, outputs in pairwise([width, *(hidden or [])]):
        layers += [nn.Linear(inputs, outputs), activation()]
    return nn.Sequential(*layers[:-1])  # with no layers, it passes its input on


@right
class ByCumulativeSums(SinusoidalPositionalEncoding2D):
    def forward(self, x):
        blocks = []
        for axis in (1, 2):
            places = torch.ones_like(x[:, 0]).cumsum(axis)
            if self.normalize:
                places = places / (places.amax(axis, keepdim=True) + 1e-6) * self.scale
            angles = places[..., None] / self.omega.reciprocal().repeat_interleave(2)
            even = torch.arange(angles.shape[-1], device=x.device) % 2 == 0
            blocks.append(torch.where(even, angles.sin(), angles.cos()))
        return self.mlp(torch.cat(blocks, dim=-1)).movedim(-1, 1)


@right
class ByShiftedSines(SinusoidalPositionalEncoding2D):
    """A cosine is a sine a quarter turn ahead."""

    def __init__(self, embedding_dimension, temperature=10000.0, **options):
        super().__init__(embedding_dimension, temperature, **options)
        depth = torch.arange(0, embedding_dimension, 4) / embedding_dimension
        self.omega = torch.exp(-math.log(temperature) * depth)

    def encode(self, size):
        angles = self.coordinates(size)[:, None, None] * self.omega[:, None]
        return (angles + angles.new_tensor([0, math.pi / 2])).sin().flatten(1)


@mistake("The coordinates count from 0. Here the first row and the first column are 1.")
class FromZero(SinusoidalPositionalEncoding2D):
    def coordinates(self, size):
        steps = torch.arange(size)
        return steps / (size + 1e-6) * self.scale if self.normalize else steps


@mistake("The column's channels come first. The row's should.")
class ColumnFirst(SinusoidalPositionalEncoding2D):
    def grid(self, height, width):
        return super().grid(width, height).transpose(0, 1)


@mistake("Each axis has all its sines, then all its cosines. They should alternate.")
class NotWoven(SinusoidalPositionalEncoding2D):
    def encode(self, size):
        table = super().encode(size)
        return torch.cat([table[:, 0::2], table[:, 1::2]], dim=1)


@mistake("The exponent is i/(D/2), as in 1-D. Each axis has D/4 rungs, so it should be i/(D/4).")
class ExponentHalved(SinusoidalPositionalEncoding2D):
    def __init__(self, **options):
        super().__init__(**options)
        self.omega = self.omega.sqrt()


@mistake("The scale multiplies the coordinates even without normalize. Then it should be ignored.")
class AlwaysScaled(SinusoidalPositionalEncoding2D):
    def coordinates(self, size):
        return super().coordinates(size) * (1 if self.normalize else self.scale)


@mistake("A scale without normalize raises, as in DETR. Here it should be ignored.")
class ScaleRefused(SinusoidalPositionalEncoding2D):
    def __init__(self, normalize=False, scale=None, **options):
        if scale is not None and not normalize:
            raise ValueError("scale needs normalize")
        super().__init__(normalize=normalize, scale=scale, **options)


@mistake("A scale of None acts as 1. It should mean 2π.")
class ScaleOfOne(SinusoidalPositionalEncoding2D):
    def __init__(self, scale=None, **options):
        super().__init__(scale=scale or 1, **options)


@mistake("Normalized coordinates always end at 2π. They should end at scale when it is given.")
class ScaleIgnored(SinusoidalPositionalEncoding2D):
    def __init__(self, scale=None, **options):
        super().__init__(**options)


@mistake("The channels are the last axis. The result should be (B, D, H, W).")
class ChannelsLast(SinusoidalPositionalEncoding2D):
    def forward(self, x):
        return super().forward(x).movedim(1, -1)


@mistake("An (H, W, D) grid is reshaped to (D, H, W), which scrambles it. Permute the axes.")
class Reshaped(SinusoidalPositionalEncoding2D):
    def forward(self, x):
        result = super().forward(x)
        return result.movedim(1, -1).reshape(result.shape)


@mistake("The result has a batch axis of 1. Expand it to B.")
class BatchOfOne(SinusoidalPositionalEncoding2D):
    def forward(self, x):
        return super().forward(x[:1])


@mistake("The MLP ends with an activation. There should be none after the last layer.")
class ActivationLast(SinusoidalPositionalEncoding2D):
    def __init__(self, mlp_activation=nn.SiLU, **options):
        super().__init__(mlp_activation=mlp_activation, **options)
        if len(self.mlp):
            self.mlp.append(mlp_activation())


@mistake("The MLP's activation is always SiLU. It should be mlp_activation.")
class AlwaysSiLU(SinusoidalPositionalEncoding2D):
    def __init__(self, mlp_activation=None, **options):
        super().__init__(**options)
